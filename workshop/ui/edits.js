// A lesson's edits with their history. What an edit holds is the renderer's business; here it is only kept.

const edits = (() => {
  /** @typedef {{ states: unknown[], at: number }} Past */
  const MOST_STEPS = 50;
  /** @type {Map<string, Past>} */
  const known = new Map();

  /** @param {string} lesson */
  const key = (lesson) => `tefter-workshop/${course.id}/${lesson}`;

  /**
   * @param {string} lesson
   * @returns {Past}
   */
  function past(lesson) {
    let found = known.get(lesson);
    try {
      found ??= JSON.parse(localStorage.getItem(key(lesson)) ?? "null");
    } catch {
      // No storage, or something else's text in it: nothing was kept.
    }
    if (!Array.isArray(found?.states) || !(found.at in found.states)) found = { states: [null], at: 0 };
    known.set(lesson, found);
    return found;
  }

  /**
   * @param {string} lesson
   * @param {Past} value
   */
  function store(lesson, value) {
    known.set(lesson, value);
    // Where there is no room for the history, there may be for the edits themselves.
    const isStored = [value, { states: [value.states[value.at]], at: 0 }].some((kept) => {
      try {
        localStorage.setItem(key(lesson), JSON.stringify(kept));
        return true;
      } catch {
        return false;
      }
    });
    byId("not-stored").hidden = isStored;
  }

  // Another tab has edited: building on our older state would overwrite its work.
  addEventListener("storage", (event) => {
    const lesson = [...known.keys()].find((lesson) => key(lesson) === event.key);
    if (lesson === undefined) return;
    known.delete(lesson);
    if (lesson === place.lesson) refresh();
  });

  return {
    /** @param {string} lesson */
    of: (lesson) => past(lesson).states[past(lesson).at],

    /**
     * @param {string} lesson
     * @param {unknown} state
     */
    set(lesson, state) {
      if (JSON.stringify(state) === JSON.stringify(edits.of(lesson))) return;
      const states = [...past(lesson).states.slice(0, past(lesson).at + 1), state].slice(-MOST_STEPS);
      store(lesson, { states, at: states.length - 1 });
    },

    /**
     * @param {string} lesson
     * @param {number} by -1 to undo, 1 to redo
     */
    canStep: (lesson, by) => past(lesson).at + by in past(lesson).states,

    /**
     * @param {string} lesson
     * @param {number} by
     */
    step(lesson, by) {
      if (edits.canStep(lesson, by)) store(lesson, { ...past(lesson), at: past(lesson).at + by });
    },
  };
})();
