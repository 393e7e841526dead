// A game against a perfect, a random or a human opponent. The legal moves, their scores and every word come
// from the table that src/lesson/widget/ wrote, where its forms are described.
/* global tefterWidgets */
(() => {
  const { unpack, make, fill, menu, start } = tefterWidgets;
  /** Long enough to see one's own move before the answer. */
  const PAUSE_MS = 550;
  /** Up to this many different moves, an illegal one keeps its place among the buttons. */
  const MOST_FIXED_BUTTONS = 12;
  const EMPTY = ".";

  /**
   * @typedef {object} Common
   * @property {Record<string, string>} words
   * @property {[value: number, distance: number, words: string][]} scores from the worst to the best
   * @property {number} value of the start, for the first player
   * @property {number[][]} lines
   * @property {number} [columns] of a grid
   * @property {string[]} [names] of the moves, if there is no grid
   * @property {string} [stones] the pile in each position
   *
   * @typedef {{ pictures: string[], graph: string }} Listed
   * @typedef {{ signs: string[], start: number, symmetries: number[][], boards: string }} Filling
   * @typedef {Common & (Listed | Filling)} Table
   *
   * @typedef {{ name: number, again: boolean, rank: number, to: number }} Move
   * @typedef {{ start: number, picture: (position: number) => string, moves: (position: number) => Move[] }} Game
   *
   * @typedef {object} Scene
   * @property {number} position
   * @property {number} previous the position before the last move
   * @property {Move[]} moves the legal ones
   * @property {boolean} isOpen whether a person is to move
   * @property {boolean} hasHints
   * @property {Move} [last]
   *
   * @typedef {object} View
   * @property {Node[]} above what stands above the status
   * @property {Node[]} below
   * @property {(move: Move) => string} name
   * @property {(scene: Scene) => { position?: string, sign?: string, remark?: string }} draw gives words for the status
   */

  /** @type {(table: Listed) => Game} */
  const readListed = ({ pictures, graph }) => {
    const numbers = unpack(graph).reverse();
    const next = () => numbers.pop() ?? 0;
    const move = () => {
      const name = next();
      return { name: Math.floor(name / 2), again: name % 2 === 1, rank: next(), to: next() };
    };
    /** @type {{ picture: string, moves: Move[] }[]} */
    const positions = [];
    while (numbers.length > 0) positions.push({ picture: pictures[next()], moves: Array.from({ length: next() }, move) });
    return { start: 0, picture: (at) => positions[at].picture, moves: (at) => positions[at].moves };
  };

  /** @type {(table: Filling) => Game} */
  const readFilling = ({ signs, start, symmetries, boards }) => {
    const numbers = unpack(boards);
    /** @type {Map<number, number>} */
    const ranks = new Map();
    for (let index = 0, key = 0; index < numbers.length; index += 2) ranks.set((key += numbers[index]), numbers[index + 1]);
    const [weights] = symmetries;
    /** @param {number} key */
    const digits = (key) => weights.map((weight) => ((key - (key % weight)) / weight) % signs.length);
    /** @param {number} key */
    const rankOf = (key) => {
      const board = digits(key);
      return ranks.get(Math.min(...symmetries.map((moved) => board.reduce((sum, digit, at) => sum + digit * moved[at], 0))));
    };
    /** @param {number} key */
    const moves = (key) => {
      const found = [];
      for (const [at, held] of digits(key).entries()) {
        for (let digit = 1; held === 0 && digit < signs.length; digit += 1) {
          const to = key + digit * weights[at];
          const rank = rankOf(to);
          if (rank !== undefined) found.push({ name: at + 1, again: false, rank, to });
        }
      }
      return found;
    };
    return { start, picture: (key) => digits(key).map((digit) => signs[digit]).join(""), moves };
  };

  /**
   * Unlike `disabled`, this leaves the keyboard's focus where it is.
   *
   * @param {HTMLElement} button
   * @param {boolean} isUsable
   */
  const allow = (button, isUsable) => button.setAttribute("aria-disabled", String(!isUsable));

  /**
   * Gives a button short signs for the eye and whole words for a screen reader.
   *
   * @param {HTMLElement} button
   * @param {(Node | string)[]} seen
   * @param {(string | undefined)[]} spoken
   */
  const label = (button, seen, spoken) =>
    button.replaceChildren(
      make("span", { "aria-hidden": "true" }, ...seen),
      make("span", { class: "play-spoken" }, spoken.filter(Boolean).join(", ")),
    );

  /** @param {Table["scores"][number]} score */
  const hint = ([value, distance]) => {
    const [kind, sign] = value > 0 ? ["win", "▲"] : ["loss", "▼"];
    const half = Math.abs(value) === 1 ? "½ " : "";
    return make("small", { class: `hint ${value === 0 ? "draw" : kind}` }, value === 0 ? "=" : `${half}${sign}${distance}`);
  };

  /** @type {(table: Table, game: Game, play: (move: Move) => void, columns: number) => View} */
  const gridView = ({ words, scores, lines }, game, play, columns) => {
    /** @param {number} position */
    const signsAt = (position) => [...game.picture(position)];
    /** @param {Move} move */
    const signOf = (move) => signsAt(move.to)[move.name - 1];
    const squares = signsAt(game.start).map((_, at) => make("button", { type: "button", tabindex: at === 0 ? "0" : "-1" }));
    const board = make("div", { class: "play-board", role: "group", "aria-label": words.board }, ...squares);
    board.style.setProperty("--columns", String(columns));
    const chooser = menu(words.sign, []);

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
      square.addEventListener("keydown", (event) => {
        if (!(event.key in targets) || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        if (squares[targets[event.key]]) focus(targets[event.key]);
      });
    }

    /** @type {View["draw"]} */
    const draw = (scene) => {
      const signs = signsAt(scene.position);
      const offered = [...new Set(scene.moves.map(signOf))].sort();
      const mustChoose = new Set(scene.moves.map((move) => move.name)).size < scene.moves.length;
      if (mustChoose) {
        const kept = chooser.select.value;
        chooser.select.replaceChildren(...offered.map((sign) => new Option(sign, sign, false, sign === kept)));
      }
      chooser.select.onchange = () => draw(scene);
      // Once it has been needed, the menu keeps its place, so that the page does not jump.
      chooser.field.hidden = chooser.select.length === 0;
      chooser.select.disabled = !mustChoose;
      /** @param {number[]} line */
      const isFilled = (line) => line.every((name) => (signs[name - 1] ?? EMPTY) !== EMPTY && signs[name - 1] === signs[line[0] - 1]);
      const line = [...new Set(scene.moves.length > 0 ? [] : lines.filter(isFilled).flat())];

      for (const [at, square] of squares.entries()) {
        /** @param {Move} move */
        const isHere = (move) => move.name === at + 1 && (!mustChoose || signOf(move) === chooser.select.value);
        const move = scene.isOpen ? scene.moves.find(isHere) : undefined;
        const score = move && scene.hasHints ? scores[move.rank] : undefined;
        const sign = signs[at] === EMPTY ? "" : signs[at];
        const seen = [make("span", { class: "number" }, String(at + 1)), sign, score ? hint(score) : ""];
        label(square, seen, [fill(words.square, at + 1), sign || words.empty, score?.[2]]);
        square.dataset.sign = sign;
        square.classList.toggle("last", scene.last?.name === at + 1);
        square.classList.toggle("in-line", line.includes(at + 1));
        allow(square, move !== undefined);
        square.onclick = () => {
          focus(at);
          if (move) play(move);
        };
      }
      return {
        sign: offered.length === 1 && offered[0] !== EMPTY ? ` (${offered[0]})` : "",
        remark: line.length > 0 ? fill(words.line, line.join(", ")) : "",
      };
    };

    /** @param {Move} move */
    const name = (move) => fill(words.square, move.name) + (signOf(move) === EMPTY ? "" : ` (${signOf(move)})`);
    return { above: [board, chooser.field], below: [], name, draw };
  };

  /** @type {(table: Table, game: Game, play: (move: Move) => void) => View} */
  const listView = ({ words, scores, names = [], stones = "" }, game, play) => {
    const piles = unpack(stones);
    const pebbles = Array.from({ length: piles[game.start] ?? 0 }, () => make("span"));
    const buttons = names.map(() => make("button", { type: "button" }));
    const list = make("div", { class: "play-moves", role: "group", tabindex: "-1", "aria-label": words.moves }, ...buttons);

    /** @type {View["draw"]} */
    const draw = (scene) => {
      for (const [at, pebble] of pebbles.entries()) {
        pebble.className = at < piles[scene.position] ? "" : at < piles[scene.previous] ? "gone last" : "gone";
      }
      for (const [name, button] of buttons.entries()) {
        const legal = scene.moves.find((move) => move.name === name);
        const move = scene.isOpen ? legal : undefined;
        const score = move && scene.hasHints ? scores[move.rank] : undefined;
        const isHidden = !legal && buttons.length > MOST_FIXED_BUTTONS;
        if (isHidden && button === document.activeElement) list.focus();
        button.hidden = isHidden;
        label(button, [names[name], score ? hint(score) : ""], [names[name], score?.[2]]);
        allow(button, move !== undefined);
        button.onclick = () => move && play(move);
      }
      const isStuck = scene.moves.length === 0 && piles[scene.position] > 0;
      return { position: game.picture(scene.position), remark: isStuck ? words.stuck : "" };
    };

    const pile = make("div", { class: "play-pile", "aria-hidden": "true" }, ...pebbles);
    return { above: pebbles.length > 0 ? [pile] : [], below: [list], name: (move) => names[move.name], draw };
  };

  /** @param {Table} table */
  const create = (table) => {
    const { words, scores } = table;
    const game = "graph" in table ? readListed(table) : readFilling(table);
    /** @type {{ move: Move, seat: number }[]} Seat 0 makes the first move. */
    const history = [];
    let timer = 0;

    const opponent = menu(words.opponent, [words.perfect, words.random, words.human]);
    const starter = menu(words.starter, [words.me, words.computer]);
    const [undo, restart] = [words.undo, words.restart].map((text) => make("button", { type: "button" }, text));
    const hints = make("input", { type: "checkbox", autocomplete: "off" });
    const canDraw = scores.some(([value]) => value === 0);
    const signs = [`▲\u00a0${words.win}`, ...(canDraw ? [`=\u00a0${words.draw}`] : []), `▼\u00a0${words.loss}`];
    const legend = make("p", { class: "widget-legend" }, fill(words.legend, signs.join(", ")));
    const [described, said] = [make("p", { class: "play-position" }), make("p", { class: "play-said" })];

    const opponentKind = () => ["perfect", "random", "human"][opponent.select.selectedIndex];
    /** @param {number} seat */
    const playerAt = (seat) => {
      if (opponentKind() === "human") return seat === 0 ? "first" : "second";
      return seat === starter.select.selectedIndex ? "you" : "computer";
    };
    const seatToMove = () => {
      const last = history.at(-1);
      return !last ? 0 : last.move.again ? last.seat : 1 - last.seat;
    };
    const lastMoveOfAPerson = () => history.map(({ seat }) => playerAt(seat) !== "computer").lastIndexOf(true);

    const ending = () => {
      const last = history.at(-1);
      const [value, seat] = last ? [scores[last.move.rank][0], last.seat] : [table.value, 0];
      if (value === 0) return words.drawn;
      return words[`${playerAt(value > 0 ? seat : 1 - seat)}Won`] + (Math.abs(value) === 1 ? ` ${words.byHalf}` : "");
    };

    /** @param {Move} move */
    const play = (move) => {
      history.push({ move, seat: seatToMove() });
      update();
    };
    const view = table.columns ? gridView(table, game, play, table.columns) : listView(table, game, play);

    /** @param {Move[]} moves */
    const answer = (moves) => {
      const best = Math.max(...moves.map((move) => move.rank));
      const choices = opponentKind() === "perfect" ? moves.filter((move) => move.rank === best) : moves;
      play(choices[Math.floor(Math.random() * choices.length)]);
    };

    const update = () => {
      clearTimeout(timer);
      const last = history.at(-1);
      const [previous, position] = [history.at(-2), last].map((turn) => turn?.move.to ?? game.start);
      const moves = last && scores[last.move.rank][1] === 1 ? [] : game.moves(position);
      const player = playerAt(seatToMove());
      const isOpen = player !== "computer";
      const seen = view.draw({ position, previous, moves, isOpen, hasHints: hints.checked, last: last?.move });

      const moved = last ? fill(words[`${playerAt(last.seat)}Moved`], view.name(last.move)) : "";
      const next = moves.length > 0 ? fill(words[`${player}Turn`], seen.sign ?? "") : ending();
      described.textContent = seen.position ?? "";
      said.replaceChildren(make("span", {}, `${moved} ${seen.remark ?? ""} `), make("strong", {}, next));
      legend.hidden = !hints.checked;
      starter.select.disabled = opponentKind() === "human";
      allow(undo, lastMoveOfAPerson() >= 0);
      if (!isOpen && moves.length > 0) timer = window.setTimeout(() => answer(moves), PAUSE_MS);
    };

    /** @param {number} length how many moves to keep */
    const rewind = (length) => {
      history.length = length;
      update();
    };
    undo.addEventListener("click", () => lastMoveOfAPerson() >= 0 && rewind(lastMoveOfAPerson()));
    restart.addEventListener("click", () => rewind(0));
    starter.select.addEventListener("change", () => rewind(0));
    opponent.select.addEventListener("change", update);
    hints.addEventListener("change", update);
    update();

    return make(
      "div",
      { role: "group", "aria-label": words.game },
      ...view.above,
      make("div", { role: "status" }, described, said),
      ...view.below,
      make("div", { class: "widget-row" }, undo, restart, make("label", { class: "widget-check" }, hints, words.hints)),
      legend,
      make("div", { class: "widget-row" }, opponent.field, starter.field),
    );
  };

  start("play", create);
})();
