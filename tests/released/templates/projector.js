// The projector. Each key press adds one cell to the screen, and a heading clears it. A solution first
// shows as a button. Notes for the teacher, and code that is folded away, are never projected.
(() => {
  const root = document.documentElement;
  const main = document.querySelector("main");
  const bar = document.querySelector(".steps");
  const opener = document.querySelector('.tools [data-action="projector"]');
  const reveal = bar?.querySelector("template")?.content.firstElementChild;
  if (!main || !bar || !reveal || !(opener instanceof HTMLElement)) return;

  /** @type {Element[]} */
  const steps = [];
  for (const part of main.querySelectorAll(":scope > .part:not(.teacher)")) {
    const cells = [...part.querySelectorAll(":scope > .cell")];
    const shown = cells.filter((cell) => !cell.matches(".code") || cell.querySelector(":scope > :not(details.source)"));
    if (part.matches(".solution") && shown.length > 0) {
      const cover = /** @type {Element} */ (reveal.cloneNode(true));
      cover.addEventListener("click", () => show(steps.indexOf(cover) + 1, true));
      part.querySelector(".cell")?.before(cover);
      steps.push(cover);
    }
    steps.push(...shown);
  }
  if (steps.length === 0) opener.remove();
  let current = 0;

  /** @param {Element} step */
  const startsScreen = (step) =>
    step.querySelector("h1, h2, h3") !== null ? !step.closest(".solution") : step.matches(".exercise > .label + *");

  /**
   * @param {number} index
   * @param {boolean} [takeFocus] whether the element that has the focus may be about to go
   */
  const show = (index, takeFocus = false) => {
    const step = steps[Math.max(0, Math.min(index, steps.length - 1))];
    if (!step) return;
    current = steps.indexOf(step);
    let first = current;
    while (first > 0 && !startsScreen(steps[first] ?? step)) first -= 1;
    const seen = new Set(steps.slice(first, current + 1).filter((other) => other === step || !other.matches(".reveal")));
    for (const other of [...seen]) seen.add(other.parentElement ?? other);
    for (const element of main.querySelectorAll(":scope > .part, :scope > .part > :is(.cell, .reveal)")) {
      element.classList.toggle("unseen", !seen.has(element));
    }
    const counter = bar.querySelector("output");
    if (counter) counter.textContent = `${current + 1} / ${steps.length}`;
    if (takeFocus) main.focus({ preventScroll: true });
    // As far down as the new step needs, but never past its top.
    const box = step.getBoundingClientRect();
    scrollTo(0, scrollY + Math.min(box.top - 16, box.bottom - bar.getBoundingClientRect().top + 32));
  };

  /** Scrolls on through a step that is taller than the screen before it moves to the next. */
  const advance = () => {
    const room = bar.getBoundingClientRect().top;
    const hidden = (steps[current]?.getBoundingClientRect().bottom ?? 0) - room;
    if (hidden > 1) scrollBy(0, Math.min(hidden + 32, room * 0.8));
    else if (current + 1 < steps.length) show(current + 1);
  };

  const leave = () => {
    root.classList.remove("projector");
    main.removeAttribute("tabindex");
    opener.focus({ preventScroll: true });
    steps[current]?.closest(".cell, .part")?.scrollIntoView();
  };

  opener.addEventListener("click", () => {
    root.classList.add("projector");
    main.tabIndex = -1;
    show(current, true);
  });
  bar.querySelector('[data-step="back"]')?.addEventListener("click", () => show(current - 1));
  bar.querySelector('[data-step="on"]')?.addEventListener("click", advance);
  bar.querySelector('[data-step="leave"]')?.addEventListener("click", leave);

  /** @type {Record<string, () => void>} A presenter's remote control sends Page Up and Page Down. */
  const keys = {
    ArrowRight: advance,
    PageDown: advance,
    " ": advance,
    ArrowLeft: () => show(current - 1),
    PageUp: () => show(current - 1),
    Home: () => show(0),
    Escape: leave,
  };
  addEventListener("keydown", (event) => {
    if (!root.classList.contains("projector") || event.defaultPrevented) return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const owners = event.key === " " ? "button, summary, input, select, textarea" : "input, select, textarea";
    const isTaken = event.target instanceof Element && event.target.closest(owners) && !/Page|Escape/.test(event.key);
    const action = keys[event.key];
    if (!action || isTaken) return;
    event.preventDefault();
    action();
  });
})();
