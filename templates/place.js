// The switch of language stays in view, and takes along the reader's place and the answers that are open.
(() => {
  const root = document.documentElement;
  const bar = document.querySelector(".top");
  const languages = bar?.querySelector(".languages");
  if (!(bar instanceof HTMLElement) || !languages || !document.querySelector("[data-spot]")) return;

  // Where the bar has several rows, only the last one stays.
  bar.classList.add("pinned");
  const pin = () => {
    const above = languages.getBoundingClientRect().top - bar.getBoundingClientRect().top;
    const hidden = above > 20 ? above : 0;
    root.style.setProperty("--bar-hidden", `${hidden}px`);
    root.style.setProperty("--bar", `${bar.offsetHeight - hidden}px`);
  };
  new ResizeObserver(pin).observe(bar);

  const spots = () =>
    [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("main [data-spot]"))].filter(
      (spot) => !spot.closest("details:not([open])") && spot.offsetHeight > 0,
    );
  /** Where the text comes out from under the bar, once the page is scrolled. */
  const line = () => parseFloat(root.style.getPropertyValue("--bar")) || 0;

  const place = () => {
    const settings = new URLSearchParams();
    const spot = scrollY > 0 && spots().find((own) => own.getBoundingClientRect().bottom > line());
    if (spot) {
      const { top, height } = spot.getBoundingClientRect();
      settings.set("at", spot.dataset.spot ?? "");
      settings.set("past", Math.max(0, (line() - top) / height).toFixed(3));
    }
    for (const guess of document.querySelectorAll("details.guess[open]:not(.continued)")) {
      settings.append("open", guess.getAttribute("data-guess") ?? "");
    }
    return `${settings}`;
  };
  for (const link of languages.querySelectorAll("a")) {
    const [page] = (link.getAttribute("href") ?? "").split("#");
    const aim = () => link.setAttribute("href", [page, link.ariaCurrent ? "" : place()].filter(Boolean).join("#"));
    for (const use of ["click", "auxclick", "contextmenu"]) link.addEventListener(use, aim);
  }

  const asked = new URLSearchParams(location.hash.slice(1));
  if (!asked.has("at") && !asked.has("open")) return;
  for (const guess of document.querySelectorAll("details.guess")) {
    if (asked.getAll("open").includes(guess.getAttribute("data-guess") ?? "")) guess.setAttribute("open", "");
  }
  // From here on the browser keeps the place by itself.
  history.replaceState(history.state, "", location.pathname + location.search);
  // Widgets have their size only when every script has run.
  addEventListener("load", () => {
    const [at, all] = [asked.get("at"), spots()];
    const spot = all.find((own) => own.dataset.spot === at) ?? all.find((own) => Number(own.dataset.spot) > Number(at));
    if (at === null || !spot) return;
    pin();
    const { top, height } = spot.getBoundingClientRect();
    scrollBy(0, top + (Number(asked.get("past")) || 0) * height - line());
  });
})();
