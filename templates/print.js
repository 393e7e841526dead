// Paper neither scrolls nor unfolds: results are opened for it, and wide tables and formulas are fitted to it.
(() => {
  // The ems that a line of A4 holds when its type has shrunk as far as is easy to read.
  const WIDEST = 56;

  /**
   * The least width of a table or formula, in its own ems, which print.css fits to the paper.
   *
   * @param {HTMLElement | MathMLElement} box
   */
  const measure = (box) => {
    const before = box.style.cssText;
    box.classList.add("measured");
    box.style.cssText += ";font-size:16px;width:min-content;max-width:none!important";
    const needs = Math.max(box.getBoundingClientRect().width, box.scrollWidth) / 16;
    box.style.cssText = before;
    box.style.setProperty("--needs", `${Math.max(needs, 1)}`);
    return needs;
  };

  /**
   * A copy of the table with its first column and those from `first` up to, but not including, `end`.
   *
   * @param {HTMLTableElement} table
   * @param {number} first
   * @param {number} end
   */
  const band = (table, first, end) => {
    const copy = /** @type {HTMLTableElement} */ (table.cloneNode(true));
    for (const row of copy.rows) {
      let start = 0;
      for (const cell of [...row.cells]) {
        const span = Math.max(0, Math.min(start + cell.colSpan, end) - Math.max(start, first)) + (start === 0 ? 1 : 0);
        start += cell.colSpan;
        if (span === 0) cell.remove();
        else cell.colSpan = span;
      }
    }
    return copy;
  };

  /**
   * Prints a table as bands of columns, one under the other.
   *
   * @param {HTMLTableElement} table
   * @param {number} needs
   */
  const split = (table, needs) => {
    const columns = [...table.rows].reduce((most, row) => Math.max(most, row.cells.length), 0);
    if (columns < 3 || table.querySelector("[rowspan], table")) return;
    const each = Math.max(1, Math.floor((0.8 * WIDEST * columns) / needs) - 1);
    for (let first = 1; first < columns; first += each) {
      const copy = band(table, first, first + each);
      table.before(copy);
      measure(copy);
      copy.classList.add("print-only");
    }
    table.classList.add("screen-only");
  };

  /** @type {Element[]} */
  const unfolded = [];
  addEventListener("afterprint", () => unfolded.splice(0).forEach((fold) => fold.removeAttribute("open")));

  addEventListener("beforeprint", () => {
    // A sheet for pupils keeps its folded hints to itself.
    const folds = "body:not(.page-worksheet, .page-class_set) main details:not(.source, [open])";
    unfolded.push(...document.querySelectorAll(folds));
    for (const fold of unfolded) fold.setAttribute("open", "");

    const boxes = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("main :is(table, .formula > math)"));
    for (const box of boxes) {
      // What is folded away has no width, and is measured when it is open.
      if (box.matches(".measured, table table, details:not([open]) *")) continue;
      const needs = measure(box);
      if (needs <= WIDEST) continue;
      if (box instanceof HTMLTableElement) split(box, needs);
      // A formula of many terms reads better on several lines than in tiny type.
      else if (box.querySelector(":scope > :nth-child(20), mtd > :nth-child(20)")) box.classList.remove("measured");
    }
  });
})();
