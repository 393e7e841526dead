// A box for writing in, in which a computed value is one piece: ⟦20 kamenčića⟧.

const PIECE = /(⟦[^⟦⟧]*⟧)/;

/** @param {string} text Markdown, of which a glimpse is wanted */
const withoutMarkup = (text) => text.replace(/^#+ |^---$|\*\*|\$|<\/?[a-z][^<>]*>/gm, "");

/**
 * Every value in these texts, once, with the words that lead up to it: "4" alone does not say what it counts.
 *
 * @param {Part[][]} texts
 */
function valuesIn(texts) {
  /** @type {Map<string, Value & { lead: string }>} */
  const found = new Map();
  for (const parts of texts) {
    let lead = "";
    for (const part of parts) {
      if (typeof part !== "string" && !found.has(part.value)) found.set(part.value, { ...part, lead: lead.split(/\s+/).slice(-6).join(" ") });
      lead += withoutMarkup(typeof part === "string" ? part : part.text);
    }
  }
  return [...found.values()];
}

/** What stands for each value in one editor. Two values that happen to read alike get different names. */
class Pieces {
  /** @type {Map<string, Value>} */
  byName = new Map();

  /** @param {Value} value */
  name(value) {
    for (const [name, known] of this.byName) if (known.value === value.value) return name;
    const text = value.text.replace(/[⟦⟧\s]+/g, " ").trim();
    const short = text.length > 40 ? `${text.slice(0, 36)}…` : text || "…";
    let name = `⟦${short}⟧`;
    for (let copy = 2; this.byName.has(name); copy += 1) name = `⟦${short} #${copy}⟧`;
    this.byName.set(name, value);
    return name;
  }

  /** @param {Part[]} parts */
  write(parts) {
    return parts.map((part) => (typeof part === "string" ? part : this.name(part))).join("");
  }

  /**
   * @param {string} text
   * @returns {Part[]}
   */
  read(text) {
    return text.split(PIECE).filter(Boolean).map((part) => this.byName.get(part) ?? part);
  }
}

/**
 * Widens the selection so that what is about to be typed or deleted never cuts a piece.
 *
 * @param {HTMLTextAreaElement} area
 * @param {string} kind the input event's type
 */
function keepPiecesWhole(area, kind) {
  let { selectionStart: start, selectionEnd: end } = area;
  const isCaret = start === end;
  for (const { index: from, 0: name } of area.value.matchAll(new RegExp(PIECE, "g"))) {
    const to = from + name.length;
    const touches = isCaret && (kind.endsWith("Backward") ? start === to : kind.endsWith("Forward") && start === from);
    if (!touches && (end <= from || start >= to)) continue;
    if (isCaret && kind.startsWith("insert")) start = end = to;
    else [start, end] = [Math.min(start, from), Math.max(end, to)];
  }
  if (start !== area.selectionStart || end !== area.selectionEnd) area.setSelectionRange(start, end);
}

/**
 * @param {string} id
 * @param {string} text
 * @param {Pieces} pieces
 */
function writingBox(id, text, pieces) {
  const area = element("textarea", { id, rows: "1", dir: "auto" }, text);
  const copy = element("div", { "aria-hidden": "true", dir: "auto" });
  const paint = () =>
    fill(copy, ...`${area.value}\n`.split(PIECE).map((part) => (pieces.byName.has(part) ? element("mark", {}, part) : part)));
  paint();
  area.addEventListener("input", paint);
  // Firefox fixes what a deletion covers before `beforeinput`.
  area.addEventListener("keydown", ({ key }) => {
    if (key === "Backspace" || key === "Delete") keepPiecesWhole(area, key === "Delete" ? "Forward" : "Backward");
  });
  area.addEventListener("cut", () => keepPiecesWhole(area, "cut"));
  area.addEventListener("beforeinput", ({ inputType }) => inputType.startsWith("history") || keepPiecesWhole(area, inputType));
  return { area, box: element("div", { class: "writing" }, copy, area) };
}

/**
 * @param {object} editing
 * @param {string} editing.id
 * @param {[label: string, parts: Part[]][]} editing.texts the first may not be left empty
 * @param {Part[]} editing.original the text before it was reworded
 * @param {(Value & { lead: string })[]} editing.values all that may be placed
 * @param {(texts: Part[][]) => Promise<Problem[]>} editing.apply
 * @param {() => void} editing.close
 */
function editor({ id, texts, original, values, apply, close }) {
  const pieces = new Pieces();
  const boxes = texts.map(([label, parts], index) => ({ label, ...writingBox(`${id}-${index}`, pieces.write(parts), pieces) }));
  const used = valuesIn([...texts.map(([, parts]) => parts), original]);
  const others = values.filter(({ value }) => !used.some((known) => known.value === value));
  const fault = element("div", { class: "fault" });
  let { area: last } = boxes[0];
  for (const { area } of boxes) area.addEventListener("focus", () => (last = area));

  /**
   * @param {Value} value
   * @param {string} lead
   */
  const offer = ({ value, text }, lead = "") => {
    const name = pieces.name({ value, text });
    const put = () => {
      last.focus();
      keepPiecesWhole(last, "insert");
      // Nothing else writes into a textarea so that Ctrl+Z takes it back.
      document.execCommand("insertText", false, name);
    };
    return button(element("span", {}, lead && element("small", {}, `…${lead}`), element("mark", {}, name.slice(1, -1))), put, { class: "value" });
  };

  let isApplying = false;
  const submit = async () => {
    if (isApplying) return;
    isApplying = true;
    const parts = boxes.map(({ area }) => pieces.read(area.value.trim()));
    const odd = parts.flat().map((part) => typeof part === "string" && /⟦[^⟦⟧]{0,50}⟧?|⟧/.exec(part)?.[0]).find(Boolean);
    if (parts[0].length === 0) complain(fault, [plainly("empty-text")]);
    else if (odd) complain(fault, [plainly("odd-value", { name: odd })]);
    else complain(fault, await apply(parts));
    isApplying = false;
  };

  const form = element(
    "div",
    { class: "editor" },
    ...boxes.flatMap(({ label, area, box }) => [element("label", { for: area.id }, label), box]),
    fault,
    element("div", { class: "row" }, button(say("apply"), submit, { class: "first", id: `${id}-apply` }), button(say("discard"), close)),
    others.length + used.length > 0 && element("p", { class: "help" }, say("values")),
    element("div", { class: "row" }, ...used.map((value) => offer(value))),
    others.length > 0 &&
      element("details", {}, element("summary", { class: "help" }, say("more-values")), ...others.map((value) => offer(value, value.lead))),
    element("p", { class: "help" }, say("writing-help")),
  );
  form.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit());
  return form;
}
