// The buttons of the top bar and the table of contents. The page reads well without any of it.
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
})();
