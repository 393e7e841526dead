// The rule explorer. It looks each game up in the table that src/lesson/widget/explorer.rs wrote.
/* global tefterWidgets */
(() => {
  const { unpack, make, fill, menu, start } = tefterWidgets;
  const FEWEST_PILES = 30;
  const ROW = 10;

  /**
   * @typedef {object} Table
   * @property {Record<string, string>} words
   * @property {number} largest take
   * @property {number[]} first the takes to begin with
   * @property {[restriction: number, ending: number]} [chosen] the places in the menus to begin with
   * @property {Found} [own] the lesson's rule, if the controls cannot express it
   * @property {string[]} sentences
   * @property {[preperiod: number, wins: string, sentences: number[]][]} patterns
   * @property {string} games
   *
   * @typedef {object} Found
   * @property {string} rules
   * @property {string} losing the losing piles, in words
   * @property {[preperiod: number, period: number]} [numbers]
   * @property {string} [wins] for each pile up to the end of the first period
   * @property {boolean} [isIdle] whether the restriction forbids nothing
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

  /** @param {Table} table */
  const create = (table) => {
    const { words, largest } = table;
    const games = readGames(table);
    /** @param {number[]} places */
    const text = (places) => places.map((place) => table.sentences[place]).join(" ");

    const checkbox = () => make("input", { type: "checkbox", autocomplete: "off" });
    const boxes = Array.from({ length: largest }, checkbox);
    for (const take of table.first) boxes[take - 1].checked = true;
    const sums = Array.from({ length: 2 * largest - 1 }, (_, index) => fill(words.sum, index + 2));
    const restriction = menu(words.restriction, [words.none, words.repeat, ...sums]);
    const ending = menu(words.ending, [words.normal, words.misere, words.stuckLoses]);
    [restriction.select.selectedIndex, ending.select.selectedIndex] = table.chosen ?? [0, 0];
    const own = Object.assign(checkbox(), { checked: table.own !== undefined });
    const [status, picture] = [make("div", { role: "status" }), make("div")];

    /** @returns {Found | undefined} */
    const lookUp = () => {
      const set = boxes.reduce((bits, box, bit) => bits + (box.checked ? 2 ** bit : 0), 0);
      if (set === 0) return undefined;
      const restricted = (set - 1) * restriction.select.length + restriction.select.selectedIndex;
      const { pattern, isRestricted, rules } = games[restricted * ending.select.length + ending.select.selectedIndex];
      const [preperiod, wins, sentences] = pattern;
      const isIdle = restriction.select.selectedIndex > 0 && !isRestricted;
      return { rules: text(rules), losing: text(sentences), numbers: [preperiod, wins.length - preperiod], wins, isIdle };
    };

    const update = () => {
      choices.hidden = own.checked;
      picture.replaceChildren();
      const found = own.checked ? table.own : lookUp();
      if (!found) {
        status.replaceChildren(make("p", {}, words.noTakes));
        return;
      }
      const { rules, losing, numbers, wins, isIdle } = found;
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
    const ownField = table.own ? make("label", { class: "widget-check" }, own, words.own) : "";
    const controls = make("div", { class: "explorer-controls" }, ownField, choices);
    controls.addEventListener("change", update);
    update();
    return make("div", { class: "explorer", role: "group", "aria-label": words.explorer }, controls, status, picture);
  };

  start("explorer", create);
})();
