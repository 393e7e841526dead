// The settings in the address: workshop.html#lesson=own-stone-game&lang=tr&page=answers&set.takes=2,5,7

/**
 * @typedef {object} Place
 * @property {string} lesson
 * @property {string} lang
 * @property {string} page
 * @property {Map<string, string>} rules the values that were set, as `--set` takes them
 */

/** The four pages of a lesson, each with the id of its name. */
const PAGES = ["lesson", "worksheet", "answers", "teacher"];

const address = {
  /** What last wrote the address, so that typing one value is one step for Back. */
  writer: "",

  /**
   * The place that the address names, and its parts that mean nothing.
   *
   * @param {Place} usual what holds where the address is silent
   * @param {string[]} languages
   */
  read(usual, languages) {
    /** @type {Place} */
    const place = { ...usual, rules: new Map() };
    /** @type {string[]} */
    const odd = [];
    // A plus is a sign here, not a space.
    for (const [key, value] of new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"))) {
      /** @param {string[]} choices */
      const among = (choices) => choices.find((choice) => choice.toLowerCase() === value.toLowerCase());
      if (key.startsWith("set.")) place.rules.set(key.slice(4), value);
      else if (key === "lesson") place.lesson = value;
      else if (key === "lang" && among(languages)) place.lang = among(languages) ?? value;
      else if (key === "page" && among(PAGES)) place.page = among(PAGES) ?? value;
      else odd.push(value ? `${key}=${value}` : key);
    }
    address.writer = "";
    return { place, odd };
  },

  /**
   * @param {Place} place
   * @param {string} writer
   */
  write({ lesson, lang, page, rules }, writer = "") {
    const pairs = new URLSearchParams({ lesson, lang, page });
    for (const [name, value] of rules) pairs.append(`set.${name}`, value);
    const hash = `#${pairs}`.replaceAll("+", "%20").replaceAll("%2C", ",");
    if (hash === location.hash) return;
    try {
      history[writer && writer === address.writer ? "replaceState" : "pushState"](null, "", hash);
    } catch {
      // Browsers limit how often a page may do that, and a key that is held down gets there.
      location.replace(hash);
    }
    address.writer = writer;
  },
};
