// A game against the computer, random moves or another person. The legal moves, their scores and every word come
// from the solver's table or from the games' engine.
/* global tefterWidgets, tefterMemory, tefterTable, tefterViews, tefterOffers, tefterEngine */
/* exported tefterMatch */

/**
 * Answers about the game after some moves, each given by its place among the legal ones. A table answers at once.
 *
 * @typedef {object} PlaySource
 * @property {boolean} canDraw
 * @property {(moves: number[]) => PlayScene | Promise<PlayScene & { refusal?: string }>} scene
 * @property {(moves: number[]) => number | Promise<number>} choice
 * @property {(moves: number[]) => PlayScore[] | Promise<PlayScore[] | null>} scores
 */

/** @type {(root: Element) => void} */
const tefterMatch = (() => {
  const { make, fill, menu } = tefterWidgets;
  /** Long enough to see one's own move before the answer. */
  const PAUSE_MS = 550;
  const [COMPUTER, RANDOM, HUMAN] = [0, 1, 2];

  /** @param {string} rows */
  const figureOf = (rows) => {
    const squares = [...rows.replaceAll("/", "")].map((sign) => make("span", { class: sign === "X" ? "filled" : "" }));
    return make("div", { class: "play-figure", style: `--columns:${rows.split("/")[0].length}` }, ...squares);
  };

  return (root) => {
    /** @type {PlayTable} */
    const table = JSON.parse(root.getAttribute("data-table") ?? "");
    const { words, listed, piles = [] } = table;
    const kept = tefterMemory(root);
    const fresh = { chosen: /** @type {Record<string, string>} */ ({}), moves: /** @type {number[]} */ ([]), opponent: COMPUTER, starter: 0, hints: false };
    const state = { ...fresh, .../** @type {object | undefined} */ (kept.read()) };
    const usual = Object.fromEntries(listed?.settings ?? [["pile", `${piles[0]}`]]);
    const pileNames = [...piles].sort((a, b) => a - b).map(String);
    /** @type {PlayOffer[]} */
    const offers = listed?.offers ?? [{ name: "pile", label: words.pileSize, kind: "menu", values: pileNames, names: pileNames }];

    const opponent = menu(words.opponent, [words.perfect, words.random, words.human]);
    const starter = menu(words.starter, [words.me, words.computer]);
    const [undo, restart] = [words.undo, words.restart].map((text) => make("button", { type: "button" }, text));
    const hints = make("input", { type: "checkbox", autocomplete: "off" });
    [opponent.select.selectedIndex, starter.select.selectedIndex, hints.checked] = [state.opponent, state.starter, state.hints];
    const [legend, honesty] = [0, 1].map(() => make("p", { class: "widget-legend" }));
    const [rules, described, said] = ["widget-rules", "play-position", "play-said"].map((name) => make("p", { class: name }));
    const [figure, above, below] = [make("div", { role: "img" }), make("div"), make("div")];
    const controls = offers.flatMap((offer) =>
      offer.values.length < 2 && offer.kind === "menu"
        ? []
        : tefterOffers(words, offer, state.chosen[offer.name] ?? usual[offer.name], (value) => {
            Object.assign(state, { chosen: { ...state.chosen, [offer.name]: value }, moves: [] });
            open();
          }),
    );
    const live = make(
      "div",
      { class: "widget-live", role: "group", "aria-label": words.game },
      rules,
      controls.length > 0 ? make("div", { class: "widget-row play-offers" }, ...controls) : "",
      figure,
      above,
      make("div", { role: "status" }, described, said),
      below,
      make("div", { class: "widget-row" }, undo, restart, make("label", { class: "widget-check" }, hints, words.hints)),
      legend,
      make("div", { class: "widget-row" }, opponent.field, starter.field),
      honesty,
    );

    /** Counts the changes, so that an answer to an earlier question is dropped. */
    let turn = 0;
    /** @type {{ source: PlaySource, view: PlayView, first: PlayScene } | undefined} */
    let game;
    /** The number of moves before a person's last one, or -1. */
    let undoTo = -1;

    /**
     * @template T
     * @param {T | Promise<T>} answer
     * @param {(answer: T) => void} use
     */
    const when = (answer, use) => {
      if (!(answer instanceof Promise)) return use(answer);
      const asked = turn;
      answer.then((found) => asked === turn && use(found), () => asked === turn && fail());
    };

    const fail = () => {
      if (live.isConnected) said.textContent = game ? words.failed : table.scores ? words.noChoices : words.noEngine;
      else root.querySelector(".widget-remark")?.replaceChildren(words.noEngine);
    };

    /** @returns {PlaySource} */
    const sourceOf = () => {
      const start = piles.indexOf(Number(state.chosen.pile ?? piles[0]));
      const isUsual = Object.entries(state.chosen).every(([name, value]) => value === usual[name] || (name === "pile" && start >= 0));
      if (!listed || (table.scores && isUsual)) return tefterTable(table, Math.max(start, 0));
      const settings = [...listed.settings.filter(([name]) => !(name in state.chosen)), ...Object.entries(state.chosen)];
      const seed = Math.floor(Math.random() * 2 ** 32);
      /** @type {(want: string, moves: number[]) => Promise<any>} */
      const ask = (want, moves) => {
        const asked = turn;
        return tefterEngine.ask({ ...table.voice, ...listed, settings, seed, want, moves: [...moves] }, () => asked === turn);
      };
      return {
        canDraw: true,
        scene: (moves) => ask("scene", moves),
        choice: async (moves) => (await ask("choice", moves))?.choice,
        scores: async (moves) => (await ask("scores", moves))?.scores,
      };
    };

    const open = () => {
      turn += 1;
      game = undefined;
      kept.write(state);
      for (const part of [figure, above, below, described, said]) part.replaceChildren();
      const source = sourceOf();
      if (table.scores || Object.keys(state.chosen).length > 0) appear();
      when(source.scene([]), (first) => {
        appear();
        if ("refusal" in first) return void (said.textContent = `${first.refusal}`);
        game = { source, view: tefterViews.of(words, first, (place) => change([...state.moves, place])), first };
        rules.textContent = (!table.hasOwnRules && first.rules) || (root.querySelector(".widget-still .widget-rules")?.textContent ?? "");
        figure.hidden = !first.figure;
        figure.ariaLabel = `${words.shape}: ${first.figure}`;
        figure.replaceChildren(first.figure ? figureOf(first.figure) : "");
        above.replaceChildren(...game.view.above);
        below.replaceChildren(...game.view.below);
        opponent.select.options[COMPUTER].text = first.isPerfect ? words.perfect : words.strong;
        change(state.moves);
      });
    };

    const appear = () => {
      if (!live.isConnected) root.append(live);
      root.classList.add("widget-started");
    };

    /** @param {number[]} moves */
    const change = (moves) => {
      Object.assign(state, { moves, opponent: opponent.select.selectedIndex, starter: starter.select.selectedIndex, hints: hints.checked });
      kept.write(state);
      if (!game) return;
      turn += 1;
      // Until the next scene is there, the buttons stand for the moves of the last.
      for (const part of [above, below]) for (const button of part.querySelectorAll("button")) button.onclick = null;
      const now = game;
      when(moves.length > 0 ? now.source.scene(moves) : now.first, (scene) => ("refusal" in scene ? change([]) : show(now, scene)));
    };

    /** @type {(now: NonNullable<typeof game>, scene: PlayScene) => void} */
    const show = ({ source, view, first }, scene) => {
      /** @param {number} seat */
      const playerAt = (seat) => {
        if (state.opponent === HUMAN) return seat === 0 ? "first" : "second";
        return (seat === first.seat) === (state.starter === 0) ? "you" : "computer";
      };
      const { ending, last, seats } = scene;
      const isOpen = playerAt(scene.seat) !== "computer";
      const seen = view.draw(scene, { isOpen, playerAt });
      const moved = last ? fill(words[`${playerAt(seats[seats.length - 1])}Moved`], view.name(last)) : "";
      let next = fill(words[`${playerAt(scene.seat)}Turn`], seen.sign ?? "");
      if (ending) {
        const won = words[`${playerAt(ending.value > 0 ? scene.seat : 1 - scene.seat)}Won`];
        next = [words.drawn, `${won} ${words.byHalf}`, won][Math.abs(ending.value)];
      }
      described.textContent = seen.position ?? "";
      said.replaceChildren(make("span", {}, `${moved} ${ending ? (table.why ?? ending.why) : ""} `), make("strong", {}, next));
      honesty.textContent = state.opponent === COMPUTER ? (scene.isPerfect ? words.isPerfect : words.isStrong) : "";
      starter.select.disabled = state.opponent === HUMAN;
      undoTo = seats.map((seat) => playerAt(seat) !== "computer").lastIndexOf(true);
      tefterViews.allow(undo, undoTo >= 0);
      legend.hidden = !state.hints;
      if (ending) return;

      if (isOpen && state.hints) {
        when(source.scores(state.moves), (scores) => {
          const signs = [`▲\u00a0${words.win}`, ...(source.canDraw ? [`=\u00a0${words.draw}`] : []), `▼\u00a0${words.loss}`];
          legend.textContent = scores ? fill(scores[0][1] === null ? words.legendValues : words.legend, signs.join(", ")) : words.unscored;
          view.draw(scene, { isOpen, playerAt, scores });
        });
      } else if (!isOpen) {
        const asked = turn;
        const choice = state.opponent === RANDOM ? Math.floor(Math.random() * scene.moves.length) : source.choice(state.moves);
        Promise.resolve(choice).catch(() => {});
        setTimeout(() => asked === turn && when(choice, (place) => change([...state.moves, place])), PAUSE_MS);
      }
    };

    undo.addEventListener("click", () => undoTo >= 0 && change(state.moves.slice(0, undoTo)));
    restart.addEventListener("click", () => (game ? change([]) : open()));
    // A game counts against the opponent who played all of it.
    for (const { select } of [starter, opponent]) select.addEventListener("change", () => change([]));
    hints.addEventListener("change", () => change(state.moves));
    open();
  };
})();
