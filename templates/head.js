// Chooses light or dark before anything is drawn. The reader's own choice outranks the system's.
(() => {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => {
    root.dataset.theme = system.matches ? "dark" : "light";
    try {
      root.dataset.theme = localStorage.getItem("tefter-theme") ?? root.dataset.theme;
    } catch {
      // Some browsers give no storage to a page that is opened from a file.
    }
  };
  follow();
  system.addEventListener("change", follow);
})();

// A page that may be on the wall stays blank until projector.js has hidden what the class must not see.
(() => {
  let mayBeOnWall = /[?&](projector|covered)\b/.test(location.search);
  try {
    mayBeOnWall ||= sessionStorage.getItem("tefter-in-class") !== null;
  } catch {
    // Without storage, the address alone tells.
  }
  if (!mayBeOnWall) return;
  document.documentElement.classList.add("resuming");
  addEventListener("DOMContentLoaded", () => document.documentElement.classList.remove("resuming"));
})();
