// The settings of a game that its reader may choose.
/* global tefterWidgets */
/* exported tefterOffers */

/**
 * @typedef {{ name: string, label: string, kind: "menu" | "switch" | "shape", values: string[], names: string[] }} PlayOffer
 * @typedef {{ game: string, settings: [string, string][], opening: string[], offers: PlayOffer[] }} PlayListed
 */

/** @type {(words: Record<string, string>, offer: PlayOffer, value: string, choose: (value: string) => void) => HTMLElement[]} */
const tefterOffers = (() => {
  const { make, menu } = tefterWidgets;
  const SIDE = 6;

  /**
   * Squares to tap a shape into. It is passed on as rows of crosses and dots.
   *
   * @param {string} name
   * @param {string} shape
   * @param {(shape: string) => void} choose
   */
  const sketch = (name, shape, choose) => {
    const rows = shape.split("/");
    const boxes = Array.from({ length: SIDE * SIDE }, (_, at) => {
      const [row, column] = [Math.floor(at / SIDE), at % SIDE];
      const box = make("input", { type: "checkbox", autocomplete: "off", "aria-label": `${name} ${row + 1}, ${column + 1}` });
      return Object.assign(box, { checked: rows[row]?.[column] === "X" });
    });
    const element = make("div", { class: "play-sketch", role: "group", "aria-label": name }, ...boxes);
    const read = () => boxes.map(({ checked }, at) => (at > 0 && at % SIDE === 0 ? "/" : "") + (checked ? "X" : ".")).join("");
    element.addEventListener("change", () => choose(read()));
    return { element, read };
  };

  return (words, { label, kind, values, names }, value, choose) => {
    if (kind === "switch") {
      const box = Object.assign(make("input", { type: "checkbox", autocomplete: "off" }), { checked: value === "true" });
      box.addEventListener("change", () => choose(`${box.checked}`));
      return [make("label", { class: "widget-check" }, box, label)];
    }
    const { select, field } = menu(label, kind === "shape" ? [...names, words.ownShape] : names);
    const isDrawn = !values.includes(value);
    select.selectedIndex = isDrawn ? values.length : values.indexOf(value);
    const own = kind === "shape" ? sketch(words.shape, isDrawn ? value : "XX/X", choose) : undefined;
    if (own) own.element.hidden = !isDrawn;
    select.addEventListener("change", () => {
      if (own) own.element.hidden = select.selectedIndex < values.length;
      choose(values[select.selectedIndex] ?? own?.read());
    });
    return own ? [field, own.element] : [field];
  };
})();
