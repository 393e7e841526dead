// What stands around the work: the languages, the list of lessons, the tabs and the names of the pages.

const frame = (() => {
  const root = document.documentElement;
  const tabs = [...byId("tabs").querySelectorAll("button")];
  let spoken = "";

  /** @param {HTMLElement} chosen */
  function openTab(chosen) {
    for (const tab of tabs) {
      tab.ariaSelected = `${tab === chosen}`;
      tab.tabIndex = tab === chosen ? 0 : -1;
      byId(tab.getAttribute("aria-controls") ?? "").hidden = tab !== chosen;
    }
    text.paint();
  }

  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => openTab(tab));
    tab.addEventListener("keydown", (event) => {
      const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      const next = to !== undefined && !event.altKey && tabs.at(to % tabs.length);
      if (!next) return;
      event.preventDefault();
      openTab(next);
      next.focus();
    });
  });
  openTab(tabs[0]);

  const showTheme = () => (byId("theme").ariaPressed = `${root.dataset.theme === "dark"}`);
  showTheme();
  new MutationObserver(showTheme).observe(root, { attributeFilter: ["data-theme"] });
  byId("theme").addEventListener("click", () => {
    root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
    try {
      localStorage.setItem("tefter-theme", root.dataset.theme);
    } catch {
      // Without storage the choice holds until the page closes.
    }
  });
  byId("lesson").addEventListener("change", () => go({ lesson: control("lesson").value }));
  byId("about").addEventListener("toggle", async () => fill(byId("notices"), (await work(tefter.notices)).answer));

  /** @param {{ stem: string, titles: Record<string, string> }} lesson */
  const titleOf = ({ stem, titles }) => titles[place.lang] ?? stem;

  function speak() {
    root.lang = spoken = place.lang;
    for (const part of document.querySelectorAll("[data-say]")) part.textContent = say(part.getAttribute("data-say") ?? "");
    for (const part of document.querySelectorAll("[data-label]")) {
      const label = say(part.getAttribute("data-label") ?? "");
      part.ariaLabel = label;
      if (part.matches("button, iframe")) part.setAttribute("title", label);
    }
    fill(byId("course"), course.languages.find(({ code }) => code === place.lang)?.title);
    const languages = course.languages.map(({ code, name }) =>
      button(name, () => go({ lang: code }), { id: `language-${code}`, lang: code, "aria-current": `${code === place.lang}` }),
    );
    fill(byId("languages"), ...(languages.length > 1 ? languages : []));
    const options = course.lessons.map((lesson, index) =>
      element("option", { value: lesson.stem, disabled: Boolean(lesson.refusal) }, `${index + 1}. ${titleOf(lesson)}`),
    );
    fill(byId("lesson"), ...options);
    const unfit = course.lessons.filter(({ refusal }) => refusal);
    fill(byId("unfit-list"), ...unfit.map((lesson) => element("li", {}, element("b", {}, titleOf(lesson)), `: ${lesson.refusal?.[place.lang]}`)));
    byId("unfit").hidden = unfit.length === 0;
    for (const id of ["text-fault", "class-fault", "keep-fault"]) complain(byId(id), []);
    fill(byId("opened"));
  }

  /** @param {string} current */
  function drawPages(current) {
    /**
     * @param {string} page
     * @param {() => unknown} press
     */
    const choice = (page, press) => button(say(page), press, { id: `page-${page}`, "aria-current": `${page === current}` });
    fill(
      byId("pages"),
      ...PAGES.map((page) => choice(page, () => go({ page }))),
      ...classSet.pages().map((page) => choice(page, () => classSet.show(page))),
    );
  }

  return {
    drawPages,

    draw() {
      if (spoken !== place.lang) speak();
      const lesson = course.lessons.find(({ stem }) => stem === place.lesson);
      document.title = [lesson && titleOf(lesson), say("name")].filter(Boolean).join(" · ");
      control("lesson").value = place.lesson;
      byId("reset-rules").hidden = place.rules.size === 0;
      drawPages(place.page);
    },

    /** @param {Problem[]} warnings */
    remark(warnings) {
      byId("remarks").hidden = warnings.length === 0;
      fill(byId("remarks-count"), say("warnings", { n: warnings.length }));
      fill(byId("remarks-list"), ...paragraphs(warnings));
    },
  };
})();
