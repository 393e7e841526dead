// The frame with the page, and the ways out of it: paper, a file, and its links.

const preview = (() => {
  const frame = /** @type {HTMLIFrameElement} */ (byId("preview"));
  // The workshop has its own way between pages. A page that is out of date stays off paper, however it is printed.
  const FRAMED = `<style>
    .top > :not(.tools), .tools :is([data-action="print"], [data-action="theme"]) { display: none !important; }
    .top { justify-content: end; padding-bottom: 0; border: 0; }
    @media print { [data-stale] body { display: none; } [data-stale]::before { content: attr(data-stale); } }
  </style>`;
  /** @type {Shown | undefined} */
  let shown;
  let loaded = Promise.resolve();
  /** Ends the wait for a page that another one replaces. */
  let overtake = () => {};
  let scrolled = 0;
  let turn = 0;

  /** A page here has no folder to load the games' engine from, so it carries it. @param {Shown} page */
  const whole = (page) => page.html.replace(/var tefterEngineAddress = "[^"]*";/, () => byId("engine").textContent ?? "");
  const root = () => frame.contentDocument?.documentElement;
  const isCurrent = () => frame.getAttribute("aria-busy") === "false";

  /** @param {boolean} busy */
  function mark(busy) {
    frame.setAttribute("aria-busy", `${busy}`);
    if (busy) root()?.setAttribute("data-stale", say("not-printed"));
    else root()?.removeAttribute("data-stale");
    for (const id of ["print", "download", "save"]) control(id).disabled = busy;
  }

  function followTheme() {
    root()?.setAttribute("data-theme", document.documentElement.dataset.theme ?? "light");
  }

  /** @param {string} id */
  function reveal(id) {
    const target = frame.contentDocument?.getElementById(id);
    // scrollIntoView would move the workshop too.
    if (target) frame.contentWindow?.scrollBy(0, target.getBoundingClientRect().top - 24);
    return target;
  }

  /** @param {string} words Scrolls to the first paragraph that holds them, unless it is in view. */
  function find(words) {
    const paragraphs = frame.contentDocument?.querySelectorAll("main :is(h1, h2, h3, h4, p, li)") ?? [];
    const box = [...paragraphs].find((part) => words && part.textContent?.includes(words))?.getBoundingClientRect();
    if (box?.height && (box.top < 0 || box.bottom > frame.clientHeight)) frame.contentWindow?.scrollBy(0, box.top - frame.clientHeight / 4);
  }

  /** @param {MouseEvent} event */
  function followLink(event) {
    const link = /** @type {Element} */ (event.target).closest("a[href]");
    if (!link || !shown || event.defaultPrevented || event.button > 1) return;
    if (link.hasAttribute("download") && isCurrent()) return;
    event.preventDefault();
    if (link.hasAttribute("download")) return;
    const site = new URL("../", location.href);
    const url = new URL(link.getAttribute("href") ?? "", new URL(shown.path.split("/").map(encodeURIComponent).join("/"), site));
    const path = url.href.startsWith(site.href) && decodeURIComponent(url.pathname.slice(site.pathname.length));
    const anchor = decodeURIComponent(url.hash.slice(1));
    if (path === shown.path) {
      const target = reveal(anchor);
      if (target && !target.hasAttribute("tabindex")) target.tabIndex = -1;
      target?.focus({ preventScroll: true });
    } else if (!path || !goToPath(path, anchor)) open(url, "_blank", "noopener");
  }

  function print() {
    if (isCurrent()) frame.contentWindow?.print();
    else byId("alert").scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  function printByKey(event) {
    if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey || event.key.toLowerCase() !== "p") return;
    event.preventDefault();
    print();
  }

  /** @param {Shown} page */
  function load(page) {
    const hadFocus = document.activeElement === frame;
    if (page.path !== shown?.path) scrolled = 0;
    shown = page;
    overtake();
    // A frame that loads while it is in the document adds a step to Back.
    const next = frame.nextSibling;
    frame.remove();
    frame.classList.remove("projecting");
    frame.srcdoc = whole(page).replace("</head>", `${FRAMED}</head>`);
    loaded = new Promise((done) => {
      overtake = done;
      frame.onload = () => {
        const [inner, top] = [frame.contentWindow, root()];
        if (!inner || !top) return;
        inner.scrollTo(0, scrolled);
        inner.addEventListener("scroll", () => (scrolled = inner.scrollY));
        inner.addEventListener("click", followLink);
        inner.addEventListener("auxclick", followLink);
        inner.addEventListener("keydown", printByKey);
        const project = () => frame.classList.toggle("projecting", top.classList.contains("projector"));
        new MutationObserver(project).observe(top, { attributeFilter: ["class"] });
        followTheme();
        mark(true);
        if (hadFocus) frame.focus();
        done();
      };
    });
    next?.before(frame);
  }

  // Print in the browser's menu prints the workshop, where a frame would be cut off after one sheet.
  addEventListener("beforeprint", () => {
    const page = frame.contentDocument;
    if (!isCurrent() || !page) return fill(byId("paper"), say("not-printed"));
    frame.contentWindow?.dispatchEvent(new Event("beforeprint"));
    const parts = [...page.querySelectorAll("head style, body > :not(script)")].map((part) => document.importNode(part, true));
    for (const part of parts) if (part.matches("style")) part.setAttribute("media", "print");
    fill(byId("paper"), ...parts);
    document.body.className = page.body.className;
  });
  addEventListener("afterprint", () => {
    fill(byId("paper"));
    document.body.className = "";
  });
  addEventListener("keydown", printByKey);
  new MutationObserver(followTheme).observe(document.documentElement, { attributeFilter: ["data-theme"] });
  byId("skip").addEventListener("click", () => frame.focus());
  byId("print").addEventListener("click", print);
  byId("download").addEventListener("click", () => shown && download(shown.path.replace(/.*\//, ""), whole(shown)));

  return {
    print,
    reveal,
    find,
    hasPage: () => shown !== undefined,

    /** From here on the page does not match the settings. */
    outdate() {
      turn += 1;
      mark(true);
    },

    /**
     * Resolves to whether the page came to be seen, before anything outdated it.
     *
     * @param {Shown} page
     */
    async show(page) {
      preview.outdate();
      const mine = turn;
      if (page.html !== shown?.html) load(page);
      await loaded;
      if (mine === turn) mark(false);
      return mine === turn;
    },
  };
})();
