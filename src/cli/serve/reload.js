// Follows `tefter serve`: reloads after a good build, in the same place, and shows a failed one over the page.
(() => {
  const { version, source = "" } = document.currentScript?.dataset ?? {};
  const key = `tefter-scroll:${location.pathname}`;

  const saved = sessionStorage.getItem(key);
  if (saved !== null) {
    sessionStorage.removeItem(key);
    addEventListener("load", () => scrollTo({ top: Number(saved), behavior: "instant" }));
  }

  const notice = document.createElement("pre");
  notice.id = "tefter-failure";
  notice.setAttribute("role", "alert");
  notice.tabIndex = 0;
  notice.style.cssText =
    "position:fixed;inset:auto 0 0;z-index:1000;max-height:45vh;overflow:auto;margin:0;padding:1rem;" +
    "border:0;border-top:4px solid #b3261e;border-radius:0;background:#fff4f2;color:#410e0b;" +
    "font:15px/1.45 monospace;white-space:pre-wrap";

  /** @param {string | null} failure */
  function show(failure) {
    if (failure === null) {
      notice.remove();
    } else if (!notice.isConnected || notice.textContent !== failure) {
      notice.textContent = failure;
      document.body.append(notice);
    }
  }

  async function follow() {
    let pause = document.hidden ? 1000 : 100;
    try {
      /** @type {{version: string, failure: string | null}} */
      const builds = await (await fetch(source)).json();
      if (builds.version !== version && builds.version !== "") {
        sessionStorage.setItem(key, String(scrollY));
        location.reload();
        return;
      }
      show(builds.failure);
    } catch {
      // The server has stopped. The page stays, and follows the next one on this port.
      pause = 2000;
    }
    setTimeout(follow, pause);
  }
  follow();
})();
