// What the workshop says: its words, its refusals, and that it is at work.

/**
 * A message of the catalogue in the chosen language: the workshop's own, or one that the pages use too.
 *
 * @param {string} id
 * @param {Record<string, string | number>} values
 */
function say(id, values = {}) {
  const words = course.languages.find(({ code }) => code === place.lang)?.words ?? {};
  return (words[`workshop-ui-${id}`] ?? words[id] ?? id).replace(/\{(\w+)\}/g, (all, name) => `${values[name] ?? all}`);
}

/**
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 * @returns {Problem}
 */
const plainly = (id, values) => ({ message: say(id, values), notes: [], advice: null, parameter: null });

/** @param {Problem[]} problems */
function paragraphs(problems) {
  const lines = problems.flatMap(({ message, notes, advice }) => [message, ...notes, advice ?? ""]).filter(Boolean);
  return lines.map((line) => element("p", {}, line.charAt(0).toLocaleUpperCase(place.lang) + line.slice(1)));
}

/**
 * Shows problems beside the control that met them. The place is an alert only while it has something to say.
 *
 * @param {HTMLElement} where
 * @param {Problem[]} problems
 */
function complain(where, problems) {
  where.role = problems.length > 0 ? "alert" : null;
  fill(where, ...paragraphs(problems));
}

const work = (() => {
  /** Quick work is not worth a word. */
  const PATIENCE = 500;
  const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
  let running = 0;
  let timer = 0;
  byId("cancel").addEventListener("click", () => tefter.cancel());
  addEventListener("keydown", ({ key }) => key === "Escape" && !byId("work").hidden && tefter.cancel());

  /**
   * @param {number} done
   * @param {number} total
   */
  function progress(done, total) {
    Object.assign(bar, { max: total, value: done });
    fill(byId("work-count"), say("progress", { n: done, total }));
  }

  /**
   * Waits for a call to the renderer, with progress and a way to stop it. It never throws.
   *
   * @template T
   * @param {(onProgress: typeof progress) => Promise<T>} call
   * @returns {Promise<{ answer?: T, problems: Problem[], stopped?: boolean }>}
   */
  return async function (call) {
    bar.removeAttribute("value");
    fill(byId("work-count"));
    running += 1;
    timer ||= window.setTimeout(() => {
      byId("work").hidden = false;
      fill(byId("work-text"), say("working"));
    }, PATIENCE);
    try {
      return { answer: await call(progress), problems: [] };
    } catch (error) {
      if (/** @type {Error} */ (error)?.name === "AbortError") return { problems: [plainly("cancelled")], stopped: true };
      return { problems: [{ ...plainly("broken"), notes: [`${error}`] }] };
    } finally {
      running -= 1;
      if (running === 0) {
        clearTimeout(timer);
        timer = 0;
        byId("work").hidden = true;
      }
    }
  };
})();

/**
 * Makes a button ask for files. Choosing the same file again counts, since it may have been corrected.
 *
 * @param {string} opener
 * @param {string} input
 * @param {HTMLElement} fault where to say that a file cannot be read
 * @param {(files: Stored[]) => unknown} use
 */
function onFiles(opener, input, fault, use) {
  const MOST_MEGABYTES = 20;
  byId(opener).addEventListener("click", () => byId(input).click());
  byId(input).addEventListener("change", async () => {
    const chosen = [...(control(input).files ?? [])];
    control(input).value = "";
    const files = [];
    for (const file of chosen) {
      const { name, size } = file;
      if (size > MOST_MEGABYTES * 1e6) return complain(fault, [plainly("too-large", { name, n: MOST_MEGABYTES })]);
      const content = await file.arrayBuffer().catch(() => undefined);
      if (!content) return complain(fault, [plainly("unreadable", { name })]);
      files.push({ name, bytes: new Uint8Array(content) });
    }
    if (files.length > 0) use(files);
  });
}
