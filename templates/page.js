// The buttons of the top bar, and the table of contents. The page reads well without any of it.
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

  const sources = document.querySelectorAll("details.source, pre.quiet");
  const allCode = button("code");
  if (sources.length === 0) allCode?.remove();
  allCode?.addEventListener("click", () => {
    const open = allCode.getAttribute("aria-pressed") !== "true";
    allCode.setAttribute("aria-pressed", `${open}`);
    for (const source of sources) {
      if (source instanceof HTMLDetailsElement) source.open = open;
      else source.toggleAttribute("hidden", !open);
    }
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

  // An index shows the language that its address names.
  const markLanguage = () => {
    for (const link of document.querySelectorAll('.languages a[href^="#"]')) {
      link.ariaCurrent = link.getAttribute("href") === location.hash ? "page" : null;
    }
  };
  markLanguage();
  addEventListener("hashchange", markLanguage);
})();
