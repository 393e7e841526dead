// The buttons of the top bar, the table of contents, and wide things on paper. The page reads well without any of it.
(() => {
  const root = document.documentElement;
  /** @param {string} action */
  const button = (action) => document.querySelector(`.tools [data-action="${action}"]`);

  const showTheme = () => button("theme")?.setAttribute("aria-pressed", `${root.dataset.theme === "dark"}`);
  showTheme();
  new MutationObserver(showTheme).observe(root, { attributeFilter: ["data-theme"] });
  button("theme")?.addEventListener("click", () => {
    root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
    try {
      localStorage.setItem("tefter-theme", root.dataset.theme);
    } catch {
      // Without storage the choice holds for this page alone.
    }
  });

  button("print")?.addEventListener("click", () => print());

  const sources = document.querySelectorAll("details.source");
  const allCode = button("code");
  if (sources.length === 0) allCode?.remove();
  allCode?.addEventListener("click", () => {
    const open = allCode.getAttribute("aria-pressed") !== "true";
    allCode.setAttribute("aria-pressed", `${open}`);
    for (const source of sources) source.toggleAttribute("open", open);
  });

  // Where the contents cannot stand beside the text, they start folded.
  const contents = document.querySelector(".contents");
  if (contents && getComputedStyle(contents).position !== "sticky") {
    contents.querySelector("details")?.removeAttribute("open");
  }

  const entries = [...(contents?.querySelectorAll("a") ?? [])];
  const headings = entries.map((entry) => document.getElementById(entry.getAttribute("href")?.slice(1) ?? ""));
  const markSection = () => {
    const passed = headings.filter((heading) => heading && heading.getBoundingClientRect().top < innerHeight / 3);
    entries.forEach((entry, index) => (entry.ariaCurrent = index === passed.length - 1 ? "location" : null));
  };
  addEventListener("scroll", markSection, { passive: true });

  // Whatever scrolls sideways must be within reach of the keyboard.
  const reach = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      const scrolls = target.scrollWidth > target.clientWidth || target.scrollHeight > target.clientHeight;
      if (scrolls) target.setAttribute("tabindex", "0");
      else target.removeAttribute("tabindex");
    }
  });
  for (const box of document.querySelectorAll("main :is(pre, .wide, .formula, div.output)")) reach.observe(box);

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

  addEventListener("beforeprint", () => {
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
