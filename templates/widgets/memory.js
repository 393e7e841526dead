// What a widget remembers until its tab closes, so that after Back or a reload its controls and results agree.
/* exported tefterMemory */

/**
 * A widget whose table has changed starts afresh.
 *
 * @param {Element} [root]
 * @returns {{ read: () => unknown, write: (state: unknown) => void }}
 */
const tefterMemory = (root) => {
  let hash = 0;
  for (const letter of root?.getAttribute("data-table") ?? "") hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
  const place = [...document.querySelectorAll("[data-widget]")].findIndex((widget) => widget === root);
  const key = `tefter ${location.pathname} ${place} ${hash}`;
  /** @param {(storage: Storage) => unknown} use */
  const attempt = (use) => {
    try {
      return root && use(sessionStorage);
    } catch {
      // A browser may refuse storage. The widget then works, and forgets.
      return undefined;
    }
  };
  return {
    read: () => attempt((storage) => JSON.parse(storage.getItem(key) ?? "null") ?? undefined),
    write: (state) => void attempt((storage) => storage.setItem(key, JSON.stringify(state))),
  };
};
