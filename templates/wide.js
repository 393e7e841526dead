// Whatever scrolls sideways says so, is within reach of the keyboard, and never shows a part of a number.
addEventListener("DOMContentLoaded", () => {
  const sign = document.body.dataset.scrolls ?? "";

  /**
   * Blanks the columns that an edge of the box cuts through, since 320 would read as 32. A column that fills most
   * of the box is text, and stays.
   *
   * @param {Element} box
   */
  const trim = (box) => {
    const table = box.querySelector(":scope > table");
    if (!(table instanceof HTMLTableElement)) return;
    const [frame, whole] = [box.getBoundingClientRect(), table.getBoundingClientRect()];
    const row = [...table.rows].reduce((most, own) => (own.cells.length > most.cells.length ? own : most), table.rows[0]);
    const columns = [...(row?.cells ?? [])].map((cell) => cell.getBoundingClientRect());
    /** @param {number} edge */
    const cutBy = (edge) =>
      columns.find(({ left, right, width }) => left < edge - 4 && right > edge + 4 && width < 0.6 * frame.width);
    const [first, last] = [cutBy(frame.left), cutBy(frame.right)];
    /** @param {number} pixels */
    const share = (pixels) => `${(100 * pixels) / whole.width}%`;
    if (!first && !last) table.style.removeProperty("--trim");
    else {
      const [right, left] = [last ? whole.right - last.left : 0, first ? first.right - whole.left : 0];
      table.style.setProperty("--trim", `inset(0 ${share(right)} 0 ${share(left)})`);
    }
  };

  /** @param {Element} box */
  const look = (box) => {
    const isWide = box.scrollWidth > box.clientWidth + 1;
    if (isWide || box.scrollHeight > box.clientHeight) box.setAttribute("tabindex", "0");
    else box.removeAttribute("tabindex");
    if (isWide && !box.matches("pre")) box.setAttribute("data-scrolls", sign);
    else box.removeAttribute("data-scrolls");
    trim(box);
  };

  // The sign changes the size of its box, which an observer may do only in the next frame.
  const sizes = new ResizeObserver((changes) =>
    requestAnimationFrame(() => {
      for (const { target } of changes) look(target.matches("table") ? (target.parentElement ?? target) : target);
    }),
  );
  const watch = () => {
    for (const box of document.querySelectorAll('main :is(pre, .wide, .formula, div.output, [style*="overflow"], div:has(> table))')) {
      if (!/auto|scroll/.test(getComputedStyle(box).overflowX)) continue;
      for (const part of [box, ...box.querySelectorAll(":scope > table")]) sizes.observe(part);
    }
  };
  watch();
  // A widget may answer with a new table.
  addEventListener("change", watch);
  addEventListener("scroll", ({ target }) => target instanceof Element && trim(target), { capture: true, passive: true });
});
