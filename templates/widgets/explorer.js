// The rule explorer. It looks a game up in the table that src/lesson/widget/explorer.rs wrote, or asks the engine.
/* global tefterWidgets, tefterMemory, tefterEngine */
(() => {
  const { unpack, make, fill, menu, start } = tefterWidgets;
  const FEWEST_PILES = 30;
  const ROW = 10;

  /**
   * @typedef {object} Table
   * @property {Record<string, string>} words
   * @property {number} largest take in the table
   * @property {number} [offered] the largest take of the controls
   * @property {{ first: number[], chosen: [number, number] } | null} [wider] the lesson's rule in the controls
   * @property {object} [voice]
   * @property {number[]} first the takes to begin with
   * @property {[restriction: number, ending: number]} [chosen] the places in the menus to begin with
   * @property {Found} [own] the lesson's rule, if the table lacks it
   * @property {string[]} sentences
   * @property {[preperiod: number, wins: string, sentences: number[]][]} patterns
   * @property {string} games
   *
   * @typedef {object} Found
   * @property {string} rules
   * @property {string} losing the losing piles, in words
   * @property {[preperiod: number, period: number]} [numbers]
   * @property {string} [wins] for each pile up to the end of the first period
   * @property {boolean} [isRestricted] whether anything is forbidden
   */

  /** @param {Table} table */
  const readGames = ({ games, patterns }) => {
    const numbers = unpack(games).reverse();
    const next = () => numbers.pop() ?? 0;
    const read = [];
    while (numbers.length > 0) {
      read.push({ pattern: patterns[next()], isRestricted: next() === 1, rules: Array.from({ length: next() }, next) });
    }
    return read;
  };

  /**
   * The piles up to the end of the second period, in whole rows.
   *
   * @param {Table["words"]} words
   * @param {number} preperiod
   * @param {string} wins
   */
  const strip = (words, preperiod, wins) => {
    const period = wins.length - preperiod;
    const length = Math.max(FEWEST_PILES, Math.ceil((wins.length + period) / ROW) * ROW);
    const piles = Array.from({ length }, (_, n) => n);
    const losing = piles.filter((n) => wins[n < preperiod ? n : preperiod + ((n - preperiod) % period)] === "0");
    const squares = piles.map((n) => {
      const stretch = n < preperiod ? "preperiod" : n < wins.length ? "period" : "";
      return make("span", { class: stretch }, make("span", { class: losing.includes(n) ? "losing" : "" }, String(n)));
    });
    return make("div", { class: "explorer-strip", role: "img", "aria-label": fill(words.strip, losing.join(", ") || "–") }, ...squares);
  };

  /**
   * @param {Table} table
   * @param {Element} [root]
   */
  const create = (table, root) => {
    const { words, largest, offered = largest } = table;
    const games = readGames(table);
    /** @param {number[]} places */
    const text = (places) => places.map((place) => table.sentences[place]).join(" ");

    const kept = tefterMemory(root);
    const hasOwn = table.own !== undefined && !table.wider;
    const usual = { takes: table.wider?.first ?? table.first, chosen: table.wider?.chosen ?? table.chosen ?? [0, 0], isOwn: hasOwn };
    const first = /** @type {typeof usual | undefined} */ (kept.read()) ?? usual;
    /** @param {boolean} checked */
    const checkbox = (checked) => Object.assign(make("input", { type: "checkbox", autocomplete: "off" }), { checked });
    const boxes = Array.from({ length: offered }, (_, index) => checkbox(first.takes.includes(index + 1)));
    const sums = Array.from({ length: 2 * offered - 1 }, (_, index) => fill(words.sum, index + 2));
    const restriction = menu(words.restriction, [words.none, words.repeat, ...sums]);
    const ending = menu(words.ending, [words.normal, words.misere, words.stuckLoses]);
    [restriction.select.selectedIndex, ending.select.selectedIndex] = first.chosen;
    const own = checkbox(first.isOwn);
    const [status, picture] = [make("div", { role: "status" }), make("div")];

    /** @type {(takes: number[], chosen: number[]) => Found} */
    const lookUp = (takes, [restricted, ended]) => {
      const [set, restrictions] = [takes.reduce((bits, take) => bits + 2 ** (take - 1), 0), 2 * largest + 1];
      // No two takes of the table reach a later sum.
      const row = (set - 1) * restrictions + (restricted < restrictions ? restricted : 0);
      const { pattern, isRestricted, rules } = games[row * ending.select.length + ended];
      const [preperiod, wins, sentences] = pattern;
      return { rules: text(rules), losing: text(sentences), numbers: [preperiod, wins.length - preperiod], wins, isRestricted };
    };

    let turn = 0;
    const update = () => {
      const takes = boxes.flatMap((box, index) => (box.checked ? [index + 1] : []));
      const now = { takes, chosen: [restriction.select.selectedIndex, ending.select.selectedIndex], isOwn: own.checked };
      const asked = (turn += 1);
      kept.write(now);
      choices.hidden = own.checked;
      if (table.own && (own.checked || (!hasOwn && JSON.stringify(now) === JSON.stringify(usual)))) return show(table.own);
      if (takes.length === 0) return tell(words.noTakes);
      if (Math.max(...takes) <= largest) return show(lookUp(takes, now.chosen));
      const [restricted, ended] = now.chosen;
      const settings = [["take", `${takes}`], ["misere", `${ended > 0}`], ["stuck-loses", `${ended === 2}`], ["pile", "1"]];
      if (restricted > 0) settings.push(["forbid", restricted === 1 ? "repeat" : `sum=${restricted}`]);
      status.ariaBusy = "true";
      tefterEngine.ask({ ...table.voice, want: "period", game: "stones", settings }, () => asked === turn).then(
        (found) => asked === turn && (found.refusal ? tell(found.refusal) : show(found)),
        () => asked === turn && tell(fill(words.noEngine, largest)),
      );
    };

    /** @param {string} remark */
    const tell = (remark) => {
      status.ariaBusy = "false";
      status.replaceChildren(make("p", {}, remark));
      picture.replaceChildren();
    };

    /** @param {Found} found */
    const show = ({ rules, losing, numbers, wins, isRestricted }) => {
      tell("");
      const isIdle = !own.checked && restriction.select.selectedIndex > 0 && !isRestricted;
      const figures = numbers ? [fill(words.period, numbers[1]), " ", fill(words.preperiod, numbers[0])] : [];
      status.replaceChildren(
        make("p", {}, rules, isIdle ? make("em", {}, ` ${words.idle}`) : ""),
        make("p", { class: "explorer-numbers" }, ...figures.map((part) => make("strong", {}, part))),
        make("p", {}, losing),
      );
      if (numbers && wins) picture.append(strip(words, numbers[0], wins), make("p", { class: "widget-legend" }, words.legend));
    };

    const takes = boxes.map((box, index) => make("label", { class: "widget-check" }, box, String(index + 1)));
    const choices = make(
      "div",
      {},
      make("fieldset", {}, make("legend", {}, words.takes), make("div", { class: "widget-row" }, ...takes)),
      make("div", { class: "widget-row" }, restriction.field, ending.field),
    );
    const ownField = hasOwn ? make("label", { class: "widget-check" }, own, words.own) : "";
    const controls = make("div", { class: "explorer-controls" }, ownField, choices);
    controls.addEventListener("change", update);
    update();
    return make("div", { class: "explorer", role: "group", "aria-label": words.explorer }, controls, status, picture);
  };

  start("explorer", create);
})();
