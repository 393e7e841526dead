// The projector. Each key press adds one cell to the screen or opens what is folded, and a heading clears the screen.
// Notes for the teacher, marking guides and folded code are never projected. The address holds the step, so that a
// reload or Back comes back to it.
(() => {
  const root = document.documentElement;
  const main = document.querySelector("main");
  const bar = document.querySelector(".steps");
  const opener = document.querySelector('.tools [data-action="projector"]');
  const reveal = bar?.querySelector("template")?.content.firstElementChild;
  if (!main || !bar || !reveal || !(opener instanceof HTMLElement)) return;
  const menu = bar.querySelector("select");
  const isTeachers = document.body.matches(".page-teacher");

  /**
   * @typedef {object} Step
   * @property {Element} shows a cell, or the control that stands for hidden cells
   * @property {Element} [opens] the fold that this step opens
   * @property {boolean} [tells] whether it gives an answer away
   */

  /** @type {Step[]} */
  const steps = [];
  for (const part of main.querySelectorAll(":scope > .part:not(.teacher, .guide)")) {
    const cells = [...part.querySelectorAll(":scope > .cell:has(> :not(details.source, .quiet))")];
    if (cells.length === 0) continue;
    const tells = part.matches(".solution, .guess");
    if (part.matches(".solution")) {
      const control = /** @type {Element} */ (reveal.cloneNode(true));
      part.querySelector(".cell")?.before(control);
      steps.push({ shows: control });
    } else if (part.matches(".guess:not(.continued)")) {
      steps.push({ shows: part.firstElementChild ?? part });
    }
    for (const cell of cells) {
      steps.push({ shows: cell, tells, opens: cell === cells[0] && part.matches(".guess") ? part : undefined });
      for (const opens of cell.querySelectorAll("details:not(.source, [data-widget] *)")) {
        steps.push({ shows: cell, opens, tells: true });
      }
    }
  }
  if (steps.length === 0) return opener.remove();
  let current = 0;

  /** @param {number} index */
  const startsScreen = (index) => {
    const { shows, tells } = steps[index];
    return !tells && (shows.querySelector("h1, h2, h3") !== null || shows.matches(".exercise > .label + *"));
  };

  // The list of steps is on the wall too, so it names none that gives an answer away.
  steps.forEach(({ shows, tells }, index) => {
    if (tells) return;
    const label = shows.previousElementSibling?.matches(".label") && shows.previousElementSibling;
    const name = label || shows.querySelector("h1, h2, h3, .guess-ask > span, .caption-number, summary:not(.source > *), p");
    const text = name?.textContent?.trim().replace(/\s+/g, " ") ?? "";
    const indent = startsScreen(index) ? "" : "\u2003";
    menu?.append(new Option(`${indent}${index + 1} · ${text.length > 48 ? `${text.slice(0, 48)}…` : text}`, `${index}`));
  });

  /** The height of the screen above the bar. */
  const room = () => bar.getBoundingClientRect().top;

  /**
   * Shrinks each figure, table and formula of a step until it fits the screen. Its caption keeps its size.
   *
   * @param {Element} cell
   */
  const fit = (cell) => {
    for (const box of cell.querySelectorAll("div.output, .wide:not(.output *), .formula:not(.output *)")) {
      if (!(box instanceof HTMLElement)) continue;
      const parts = (box.querySelector(":scope > figure") ?? box).querySelectorAll(":scope > :not(figcaption, small)");
      for (const part of parts) part.classList.add("fitted");
      const scrollers = [box, ...box.querySelectorAll('[style*="overflow"]')];
      const fits = () => box.offsetHeight <= room() - 24 && scrollers.every((own) => own.scrollWidth <= own.clientWidth + 1);
      for (let scale = 1; scale > 0.4; scale *= 0.95) {
        box.style.setProperty("--fit", `${scale}`);
        if (fits()) break;
      }
    }
  };

  /** @type {"projector" | "covered" | undefined} After the projector, a teacher's page is still on the wall. */
  let mode;

  const remember = () => {
    try {
      const search = mode ? `?${mode}=${current + 1}-${steps.length}` : "";
      history.replaceState(history.state, "", location.pathname + search);
      if (isTeachers && mode) sessionStorage.setItem("tefter-in-class", "");
      else if (isTeachers) sessionStorage.removeItem("tefter-in-class");
    } catch {
      // A page in a sandbox has neither history nor storage.
    }
  };

  /** @param {typeof mode} next */
  const enter = (next) => {
    mode = next;
    root.classList.toggle("projector", mode === "projector");
    root.classList.toggle("covered", mode === "covered");
    if (mode === "projector") main.tabIndex = -1;
    else main.removeAttribute("tabindex");
    remember();
  };

  const unfold = () => steps.forEach(({ opens }, index) => opens?.toggleAttribute("open", index <= current));

  /** Whether the focus came by Tab, and so belongs to someone who plays with the keyboard. */
  let isTabbing = false;

  /** @param {number} index */
  const show = (index) => {
    current = Math.max(0, Math.min(index, steps.length - 1));
    const { shows } = steps[current];
    let first = current;
    while (first > 0 && !startsScreen(first)) first -= 1;
    const onScreen = steps.slice(first, current + 1).map((step) => step.shows);
    const seen = new Set(onScreen.filter((other) => other === shows || !other.matches(".reveal")));
    for (const other of [...seen]) seen.add(other.parentElement ?? other);
    for (const element of main.querySelectorAll(":scope > .part, :scope > .part > :is(.cell, .reveal)")) {
      element.classList.toggle("unseen", !seen.has(element));
    }
    unfold();
    fit(shows);
    bar.querySelector("output")?.replaceChildren(`${current + 1} / ${steps.length}`);
    if (menu) menu.selectedIndex = [...menu.options].filter((option) => Number(option.value) <= current).length - 1;
    if (!isTabbing || !bar.contains(document.activeElement)) {
      main.focus({ preventScroll: true });
      isTabbing = false;
    }
    // As far down as the new step needs, but never past its top.
    const box = shows.getBoundingClientRect();
    const figure = box.height > room() - 16 && shows.querySelector("details[open] > .output, :scope > .output");
    scrollBy(0, Math.min((figure || shows).getBoundingClientRect().top - 8, box.bottom - room() + 16));
    remember();
  };

  /** Scrolls on through a step that is taller than the screen, by whole figures if it can, before it shows the next. */
  const advance = () => {
    const { shows } = steps[current];
    const hidden = shows.getBoundingClientRect().bottom - room();
    if (hidden <= 1) return current + 1 < steps.length ? show(current + 1) : undefined;
    const boxes = [...shows.querySelectorAll(".output, p, li")].map((box) => box.getBoundingClientRect());
    const cut = boxes.find((box) => box.bottom > room() + 1 && box.top > 32 && box.top < room());
    scrollBy(0, Math.min(hidden + 16, cut ? cut.top - 8 : room() * 0.8));
  };

  const leave = () => {
    enter(isTeachers ? "covered" : undefined);
    opener.focus({ preventScroll: true });
    const passed = steps.slice(0, current + 1).reverse();
    passed.find(({ shows }) => !shows.closest(".solution"))?.shows.scrollIntoView();
  };

  /** @param {number} index */
  const start = (index) => {
    enter("projector");
    show(index);
  };

  opener.addEventListener("click", () => start(current));
  menu?.addEventListener("change", () => show(Number(menu.value)));
  bar.querySelector('[data-step="back"]')?.addEventListener("click", () => show(current - 1));
  bar.querySelector('[data-step="on"]')?.addEventListener("click", advance);
  bar.querySelector('[data-step="leave"]')?.addEventListener("click", leave);
  document.querySelector(".cover button")?.addEventListener("click", () => {
    enter(undefined);
    for (const guess of main.querySelectorAll("details.guess")) guess.setAttribute("open", "");
    opener.focus({ preventScroll: true });
  });

  /** @param {Element | null} target */
  const stepOf = (target) => steps.findIndex(({ shows }) => shows.contains(target));

  addEventListener("click", (event) => {
    if (!mode || !(event.target instanceof Element)) return;
    const link = event.target.closest("a");
    const address = link?.getAttribute("href") ?? "";
    // Another lesson opens as this one is shown.
    if (link && /^[^:?#]*\.html(#|$)/.test(address)) link.setAttribute("href", address.replace(/(#|$)/, `?${mode}$1`));
    if (mode !== "projector") return;
    const fold = event.target.closest("summary")?.parentElement;
    const opening = fold ? steps.findIndex(({ opens }) => opens === fold) : -1;
    let index = opening > current ? opening : opening - 1;
    if (event.target.closest(".reveal")) index = stepOf(event.target) + 1;
    else if (address.startsWith("#")) index = stepOf(document.getElementById(address.slice(1)));
    if (index >= 0) {
      event.preventDefault();
      show(index);
    } else if (event.target.closest("[data-widget]")) {
      requestAnimationFrame(() => fit(steps[current].shows));
    }
  });
  addEventListener("resize", () => mode === "projector" && fit(steps[current].shows));
  addEventListener("pointerdown", () => (isTabbing = false), { capture: true });
  addEventListener("popstate", () => mode && remember());

  /** @type {Record<string, () => void>} A presenter's remote control sends Page Up and Page Down, or arrows. */
  const keys = {
    ArrowRight: advance,
    ArrowDown: advance,
    PageDown: advance,
    " ": advance,
    ArrowLeft: () => show(current - 1),
    ArrowUp: () => show(current - 1),
    PageUp: () => show(current - 1),
    Home: () => show(0),
    Escape: leave,
  };
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    isTabbing ||= event.key === "Tab";
    const action = keys[event.key];
    if (mode !== "projector" || !action || event.altKey || event.ctrlKey || event.metaKey) return;
    const owners = ['input:not([type="checkbox"], [type="radio"]), textarea'];
    if (isTabbing) owners.push("[data-widget] *, input, select", event.key === " " ? "button, summary" : "select");
    if (event.target instanceof Element && event.target.matches(`${owners}`) && !/Page|Escape/.test(event.key)) return;
    // Neither the game that was last clicked nor the browser may take the key as well.
    event.preventDefault();
    event.stopPropagation();
    if (!isTabbing) main.focus({ preventScroll: true });
    action();
  };
  addEventListener("keydown", press, { capture: true });

  const resume = () => {
    const asked = new URLSearchParams(location.search);
    const [step, count] = (asked.get("projector") ?? asked.get("covered") ?? "").split("-").map(Number);
    const target = stepOf(document.getElementById(location.hash.slice(1)));
    current = Math.max(0, Math.min(Math.floor(step) - 1 || 0, steps.length - 1), step ? 0 : target);
    // After an edit the number may name another step, which must not be an answer.
    while (count !== steps.length && current > 0 && steps[current].tells) current -= 1;
    if (asked.has("projector")) return start(current);
    let isInClass = asked.has("covered");
    try {
      isInClass ||= sessionStorage.getItem("tefter-in-class") !== null;
    } catch {
      // Without storage, the address alone tells.
    }
    if (!isTeachers || !isInClass) return;
    const anchor = document.getElementById(location.hash.slice(1));
    enter("covered");
    unfold();
    anchor?.scrollIntoView();
  };
  // Widgets have their size only when every script has run.
  addEventListener("DOMContentLoaded", resume);
  addEventListener("pageshow", ({ persisted }) => persisted && resume());
})();
