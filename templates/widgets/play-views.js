// Draws one moment of a game, and passes on the move that a tap or a key chooses.
/* global tefterWidgets */
/* exported tefterViews */

/**
 * @typedef {{ squares: number[], sign: string | null, name: string | null }} PlayMove
 * @typedef {[value: number, distance: number | null, words?: string]} PlayScore
 *
 * @typedef {object} PlayPanel one board
 * @property {number} columns
 * @property {string} signs
 * @property {number} first the number that its first square shows
 * @property {string} [title]
 * @property {string | null} [owner]
 * @property {[sign: string, ply: number][][]} [marks] those of quantum play in each square
 *
 * @typedef {object} PlayPicture
 * @property {PlayPanel[]} [panels] whose squares count on from one to the next
 * @property {number | null} [nested] how many panels make a row of a larger board
 * @property {string} [cards] who holds each: X, O or a dot
 * @property {string} [text]
 * @property {string[]} [names] every move of the game
 * @property {number} [stones]
 * @property {number} [before] the stones before the last move
 * @property {string | null} [remark]
 *
 * @typedef {object} PlayScene
 * @property {PlayPicture} picture
 * @property {string} [rules]
 * @property {string | null} [figure]
 * @property {boolean} isPerfect whether the computer is
 * @property {number[]} lit the squares of what is complete
 * @property {PlayMove[]} moves the legal ones
 * @property {PlayMove | null} last
 * @property {number[]} seats who made each move so far: 0 is the game's first player
 * @property {number} seat who is to move
 * @property {{ value: number, why: string } | null} ending with the value for `seat`
 *
 * @typedef {{ isOpen: boolean, scores?: PlayScore[] | null, playerAt: (seat: number) => string }} PlayTurn
 *
 * @typedef {object} PlayView
 * @property {Node[]} above what stands above the status
 * @property {Node[]} below
 * @property {(move: PlayMove) => string} name
 * @property {(scene: PlayScene, turn: PlayTurn) => { position?: string, sign?: string }} draw gives words for the status
 */

/** @type {{ of: (words: Record<string, string>, first: PlayScene, play: (place: number) => void) => PlayView, allow: (button: HTMLElement, isUsable: boolean) => void }} */
const tefterViews = (() => {
  const { make, fill, menu } = tefterWidgets;
  /** Up to this many different moves, an illegal one keeps its place among the buttons. */
  const MOST_FIXED_BUTTONS = 12;
  const MOST_PEBBLES = 100;

  /** @typedef {typeof tefterViews.of} Maker */

  /**
   * Unlike `disabled`, this leaves the keyboard's focus where it is.
   *
   * @param {HTMLElement} button
   * @param {boolean} isUsable
   */
  const allow = (button, isUsable) => button.setAttribute("aria-disabled", String(!isUsable));

  /**
   * Gives a button short signs for the eye and whole words for a screen reader, each with the move's score.
   *
   * @param {HTMLElement} button
   * @param {(Node | string)[]} seen
   * @param {(string | false | undefined)[]} spoken
   * @param {Record<string, string>} words
   * @param {PlayScore} [score]
   */
  const label = (button, seen, spoken, words, score) => {
    if (score) {
      const [value, distance, said] = score;
      const kind = ["loss", "draw", "win"][Math.sign(value) + 1];
      const sign = value === 0 ? "=" : `${Math.abs(value) === 1 ? "½ " : ""}${value > 0 ? "▲" : "▼"}${distance ?? ""}`;
      seen.push(make("small", { class: `hint ${kind}` }, sign));
      spoken.push(said ?? words[kind]);
    }
    button.replaceChildren(
      make("span", { "aria-hidden": "true" }, ...seen),
      make("span", { class: "play-spoken" }, spoken.filter(Boolean).join(", ")),
    );
  };

  /**
   * A board that is one stop for Tab, and in which the arrows move.
   *
   * @param {string} name
   * @param {PlayPanel} panel
   */
  const boardOf = (name, { columns, signs, marks }) => {
    const squares = [...signs].map((_, at) => make("button", { type: "button", tabindex: at === 0 ? "0" : "-1" }));
    const style = `--columns:${columns}`;
    const board = make("div", { class: `play-board${marks ? " spooky" : ""}`, style, role: "group", "aria-label": name }, ...squares);
    /** @param {number} at */
    const focus = (at) => {
      for (const square of squares) square.tabIndex = square === squares[at] ? 0 : -1;
      squares[at].focus();
    };
    for (const [at, square] of squares.entries()) {
      const first = at - (at % columns);
      /** @type {Record<string, number>} */
      const targets = {
        ArrowLeft: Math.max(at - 1, first),
        ArrowRight: Math.min(at + 1, first + columns - 1),
        ArrowUp: at - columns,
        ArrowDown: at + columns,
        Home: first,
        End: first + columns - 1,
      };
      square.addEventListener("click", () => focus(at));
      square.addEventListener("keydown", (event) => {
        if (!(event.key in targets) || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        if (squares[targets[event.key]]) focus(targets[event.key]);
      });
    }
    return { board, squares };
  };

  /** @type {Maker} */
  const boards = (words, { picture: { panels = [], nested } }, play) => {
    const isAlone = panels.length === 1;
    const made = panels.map((panel) => boardOf(isAlone ? words.board : (panel.title ?? ""), panel));
    const frames = made.map(({ board }, at) => make("div", { class: "play-panel" }, board, isAlone || nested ? "" : make("small", {}, panels[at].title ?? "")));
    const whole = make("div", { class: isAlone ? "" : nested ? "play-panels nested" : "play-panels", style: `--across:${nested ?? 2}` }, ...frames);
    const places = made.flatMap(({ squares }, panel) => squares.map((button, at) => ({ button, panel, at, shown: panels[panel].first + at })));
    const chooser = menu(words.sign, []);
    /** The square that begins a move of two. */
    let picked = 0;

    /** @param {number} square */
    const nameOf = (square) => {
      const { panel, shown } = places[square - 1];
      return [!isAlone && panels[panel].title, fill(words.square, shown)].filter(Boolean).join(", ");
    };

    /** @type {PlayView["draw"]} */
    const draw = (scene, turn) => {
      const offered = [...new Set(scene.moves.map(({ sign }) => sign ?? ""))].sort();
      const mustChoose = new Set(scene.moves.map(({ squares }) => `${squares}`)).size < scene.moves.length;
      if (mustChoose) {
        const kept = chooser.select.value;
        chooser.select.replaceChildren(...offered.map((sign) => new Option(sign, sign, false, sign === kept)));
      }
      chooser.select.onchange = () => draw(scene, turn);
      // Once it has been needed, the menu keeps its place, so that the page does not jump.
      chooser.field.hidden = chooser.select.length === 0;
      chooser.select.disabled = !mustChoose;
      const now = scene.picture.panels ?? [];
      frames.forEach((frame, at) => (frame.dataset.owner = now[at].owner ?? ""));
      const isPaired = turn.isOpen && scene.moves.some(({ squares }) => squares.length > 1);
      if (!isPaired) picked = 0;

      places.forEach(({ button, panel, at, shown }, index) => {
        const square = index + 1;
        const isLegal = scene.moves.some(({ squares }) => squares.includes(square));
        const wanted = `${[picked, square].filter(Boolean).sort((a, b) => a - b)}`;
        const place = scene.moves.findIndex(({ squares, sign }) => `${squares}` === wanted && (!mustChoose || sign === chooser.select.value));
        const sign = [...now[panel].signs][at].replace(".", "");
        const marks = now[panel].marks?.[at] ?? [];
        const spooky = marks.map(([mark, ply]) => make("i", { "data-sign": mark }, sign ? "" : mark.toLowerCase(), make("sub", {}, `${ply}`)));
        // When a line ends the game, the free squares are only left over.
        const isBlocked = !sign && !isLegal && (!scene.ending || scene.lit.length === 0);
        const content = sign || marks.map((mark) => mark.join("")).join(" ") || (isBlocked ? words.blocked : words.empty);
        const score = turn.isOpen ? turn.scores?.[place] : undefined;
        label(button, [make("span", { class: "number" }, `${shown}`), sign, ...spooky], [nameOf(square), content], words, score);
        button.dataset.sign = sign;
        button.classList.toggle("last", scene.last?.squares.includes(square) ?? false);
        button.classList.toggle("in-line", scene.lit.includes(square));
        button.classList.toggle("blocked", isBlocked);
        button.ariaPressed = isPaired && isLegal ? `${picked === square}` : null;
        const isUsable = turn.isOpen && (place >= 0 || (isPaired && isLegal));
        allow(button, isUsable);
        button.onclick = () => {
          if (!isUsable) return;
          picked = place < 0 && picked !== square ? square : 0;
          if (place >= 0) play(place);
          else draw(scene, turn);
        };
      });
      prompt.textContent = isPaired ? (picked ? words.pickSecond : words.pickTwo) : (scene.picture.remark ?? "");
      return { sign: offered.length === 1 && offered[0] ? ` (${offered[0]})` : "" };
    };

    const prompt = make("p", { class: panels[0].marks ? "play-prompt" : "play-position", "aria-live": "polite" });
    /** @param {PlayMove} move */
    const name = ({ name, squares, sign }) => (name ?? nameOf(squares[0])) + (sign ? ` (${sign})` : "");
    return { above: [whole, chooser.field, prompt], below: [], name, draw };
  };

  /**
   * Cards and two hands, with no sign of a board.
   *
   * @type {Maker}
   */
  const cards = (words, { picture: { cards: dealt = "" } }, play) => {
    const buttons = [...dealt].map(() => make("button", { type: "button" }));
    const hands = [0, 1].map(() => make("div", { class: "play-hand" }));
    /** @type {PlayView["draw"]} */
    const draw = (scene, turn) => {
      const holders = [...(scene.picture.cards ?? "")];
      buttons.forEach((button, at) => {
        const place = turn.isOpen ? scene.moves.findIndex(({ squares }) => squares[0] === at + 1) : -1;
        const isFree = holders[at] === ".";
        label(button, [isFree ? `${at + 1}` : ""], [`${at + 1}`, !isFree && words.blocked], words, turn.scores?.[place]);
        allow(button, place >= 0);
        button.onclick = () => place >= 0 && play(place);
      });
      hands.forEach((hand, seat) => {
        const held = holders.flatMap((holder, at) => (holder === "XO"[seat] ? [at + 1] : []));
        const shown = held.flatMap((card) => [" ", make("b", { class: scene.lit.includes(card) ? "in-line" : "" }, `${card}`)]);
        hand.replaceChildren(make("small", {}, words[`${turn.playerAt(seat)}Hand`]), ...shown);
      });
      return {};
    };
    const table = make("div", { class: "play-cards", role: "group", "aria-label": words.freeCards }, ...buttons);
    return { above: [table, make("div", { class: "play-hands" }, ...hands)], below: [], name: ({ squares }) => `${squares}`, draw };
  };

  /** @type {Maker} */
  const list = (words, { picture: { stones = 0, names = [] } }, play) => {
    const pebbles = Array.from({ length: stones <= MOST_PEBBLES ? stones : 0 }, () => make("span"));
    const row = make("div", { class: "play-moves", role: "group", tabindex: "-1", "aria-label": words.moves });
    /** @type {Map<string, HTMLElement>} */
    const buttons = new Map();
    /** @type {PlayView["draw"]} */
    const draw = ({ picture: { stones = 0, before = 0, text }, moves }, turn) => {
      pebbles.forEach((pebble, at) => (pebble.className = at < stones ? "" : at < before ? "gone last" : "gone"));
      for (const name of [...names, ...moves.map((move) => move.name ?? "")]) {
        if (!buttons.has(name)) buttons.set(name, row.appendChild(make("button", { type: "button" })));
      }
      for (const [name, button] of buttons) {
        const legal = moves.findIndex((move) => move.name === name);
        const place = turn.isOpen ? legal : -1;
        const isHidden = legal < 0 && buttons.size > MOST_FIXED_BUTTONS;
        if (isHidden && button === document.activeElement) row.focus();
        button.hidden = isHidden;
        label(button, [name], [name], words, turn.scores?.[place]);
        allow(button, place >= 0);
        button.onclick = () => place >= 0 && play(place);
      }
      return { position: text };
    };
    const pile = make("div", { class: "play-pile", "aria-hidden": "true" }, ...pebbles);
    return { above: pebbles.length > 0 ? [pile] : [], below: [row], name: ({ name }) => name ?? "", draw };
  };

  return { of: (words, first, play) => (first.picture.panels ? boards : first.picture.cards ? cards : list)(words, first, play), allow };
})();
