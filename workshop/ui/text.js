// The list of a lesson's exercises and paragraphs, with what can be done to each.

const text = (() => {
  /** The name of each kind of block, and the pages that show it, the best first. */
  const KINDS = {
    text: { name: "paragraph", pages: ["lesson", "teacher"] },
    note: { name: "teacher_note", pages: ["teacher"] },
    sheet: { name: "sheet-head", pages: ["worksheet", "answers"] },
    question: { name: "question", pages: ["worksheet", ...PAGES] },
    answer: { name: "solution", pages: ["answers", "teacher"] },
  };
  /** @type {Pick<Answer, "blocks" | "values" | "fits">} */
  let listed = { blocks: [], values: [], fits: [] };
  let listedFor = "";
  /** Open editors keep what was typed while the teacher looks elsewhere. @type {Map<string, HTMLElement>} */
  const editors = new Map();
  /** Each change builds on the one before it. @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /** @param {string} id of the button that opens the editor */
  const slot = (id) => `${place.lesson}/${place.lang}/${id}`;

  /** @param {string[]} ids the first that can take the focus gets it */
  const focus = (...ids) => ids.map((id) => document.getElementById(id)).find((found) => found?.matches(":not(:disabled)"))?.focus();

  /**
   * @param {Change} change
   * @param {() => void} [accepted] runs before the list is drawn again
   * @returns {Promise<Problem[]>}
   */
  function apply(change, accepted) {
    const { lesson, language } = draft();
    preview.outdate();
    const done = queue.then(async () => {
      const { answer, problems } = await work(() => tefter.edit({ ...draft(), lesson, language, edits: edits.of(lesson) }, change));
      if (answer?.problems.length === 0) {
        edits.set(lesson, answer.edits);
        accepted?.();
      }
      await refresh();
      return answer?.problems ?? problems;
    });
    queue = done;
    return done;
  }

  /**
   * Turns to a page that shows a text of this kind, and to the place where it stands.
   *
   * @param {Block["kind"]} kind
   * @param {Part[]} parts
   */
  async function point(kind, parts) {
    const { pages } = KINDS[kind];
    if (!pages.includes(place.page)) await go({ page: pages[0] });
    const runs = parts.flatMap((part) => (typeof part === "string" ? part : part.text).match(/[\p{L}\p{N}][\p{L}\p{N} ,.?]*/gu) ?? []);
    preview.find(runs.sort((a, b) => b.length - a.length)[0]?.trim() ?? "");
  }

  /**
   * A button that makes one change.
   *
   * @param {string} name
   * @param {Change & { id: string }} change
   * @param {{ id?: string, sign?: string, disabled?: boolean, instead?: string }} [looks] `instead` gets the focus if the button goes
   */
  function action(name, change, { id = `${name}-${change.id}`, sign, disabled = false, instead = `edit-${change.id}` } = {}) {
    const press = async () => {
      complain(byId("text-fault"), await apply(change));
      if (document.activeElement === document.body) focus(id, instead, "undo");
    };
    const named = sign ? { "aria-label": say(name), title: say(name) } : undefined;
    return button(sign ?? say(name), press, { id, disabled, "aria-describedby": `head-${change.id}`, ...named });
  }

  /**
   * A button that opens an editor, which then stands under the buttons.
   *
   * @param {string} name
   * @param {string} id
   * @param {Block["kind"]} kind
   * @param {[label: string, parts: Part[]][]} texts
   * @param {(texts: Part[][]) => Change} change
   * @param {{ fits: string[], block?: Block }} where the values that may stand there, and the block that is reworded
   */
  function opener(name, id, kind, texts, change, { fits, block }) {
    const at = slot(id);
    const close = () => {
      editors.delete(at);
      paint();
      focus(id);
    };
    /** @param {Part[][]} written */
    const submit = async (written) => {
      const problems = await apply(change(written), () => editors.delete(at));
      if (problems.length > 0) return problems;
      if (document.activeElement === document.body) focus(id);
      await point(kind, written[0]);
      return [];
    };
    const open = () => {
      const blocks = listed.blocks.flatMap((item) => (item.kind === "exercise" ? item.blocks : item));
      const sources = [...blocks.map(({ parts, original }) => original ?? parts), ...listed.values.map((value) => [value])];
      const values = valuesIn(sources).filter(({ value }) => fits.includes(value));
      if (!editors.has(at)) editors.set(at, editor({ id: `${id}-box`, texts, original: block?.original ?? [], values, apply: submit, close }));
      paint();
      focus(`${id}-box-0`);
      editors.get(at)?.scrollIntoView({ block: "nearest" });
      if (block) point(kind, block.parts);
    };
    return button(say(name), open, { id, "aria-expanded": `${editors.has(at)}`, "aria-describedby": block ? `words-${block.id}` : false });
  }

  /** @param {Block | Exercise} item */
  function presence({ id, added, out }) {
    if (added) return action("remove", { op: "remove", id });
    return out ? action("put-back", { op: "put-back", id }, { id: `out-${id}` }) : action("leave-out", { op: "leave-out", id }, { id: `out-${id}` });
  }

  /**
   * @param {string} name
   * @param {string} [more] a class
   */
  const mark = (name, more = "") => element("span", { class: `mark ${more}` }, ` ${say(name)}`);

  /** @param {Part[]} parts */
  const excerpt = (parts) =>
    parts.map((part) => (typeof part === "string" ? withoutMarkup(part) : element("mark", {}, withoutMarkup(part.text) || "…")));

  /**
   * @param {Block} block
   * @param {Exercise} [exercise] that it is part of
   */
  function blockCard(block, exercise) {
    const { id, kind, computed, parts, original, added, out, outdated, fits } = block;
    const name = say(KINDS[kind].name);
    const isEditable = !computed && !out;
    const [edit, add] = [`edit-${id}`, `add-${id}`];
    return element(
      "div",
      { class: out ? "block out" : "block" },
      element(exercise ? "h4" : "h3", { id: `head-${id}` }, name, (added || original) && mark("own"), out && mark("left-out"), outdated && mark("outdated", "outdated")),
      computed && element("p", { class: "help" }, say("computed")),
      !editors.has(slot(edit)) && element("p", { class: "words", id: `words-${id}`, dir: "auto" }, ...excerpt(parts)),
      outdated && !out && element("p", { class: "help" }, say("outdated-help")),
      !exercise?.out &&
        element(
          "div",
          { class: "row" },
          isEditable && opener("edit", edit, kind, [[name, parts]], ([parts]) => ({ op: "reword", id, parts }), { fits, block }),
          isEditable && outdated && action("confirm", { op: "confirm", id }),
          isEditable && original && action("restore", { op: "restore", id }),
          !exercise && presence(block),
          !exercise && kind !== "sheet" && opener("add-text", add, "text", [[say("paragraph"), []]], ([parts]) => ({ op: "add-text", after: id, parts }), { fits }),
        ),
      editors.get(slot(edit)),
      editors.get(slot(add)),
    );
  }

  /**
   * @param {Exercise} exercise
   * @param {number} index
   * @param {Exercise[]} all
   */
  function exerciseCard(exercise, index, all) {
    const { id, number, room, added, out, blocks } = exercise;
    const choices = [...new Set([...Array(21).keys(), room])];
    const lines = element(
      "select",
      { id: `room-${id}` },
      ...choices.map((n) => element("option", { selected: n === room }, `${n}`)),
    );
    lines.addEventListener("change", async () => complain(byId("text-fault"), await apply({ op: "room", id, lines: Number(lines.value) })));
    return element(
      "div",
      { class: out ? "block exercise out" : "block exercise" },
      element("h3", { id: `head-${id}` }, number ? say("exercise", { n: number }) : say("exercise-out"), added && mark("own"), out && mark("left-out")),
      element(
        "div",
        { class: "row" },
        action("up", { op: "move", id, by: -1 }, { sign: "↑", disabled: index === 0, instead: `down-${id}` }),
        action("down", { op: "move", id, by: 1 }, { sign: "↓", disabled: index === all.length - 1, instead: `up-${id}` }),
        presence(exercise),
        !out && element("label", { class: "room" }, say("room"), lines),
      ),
      ...(out ? blocks.slice(0, 1) : blocks).map((block) => blockCard(block, exercise)),
    );
  }

  function paint() {
    // The list is long, and a rule is typed faster without it.
    if (byId("text").hidden) return;
    control("undo").disabled = !edits.canStep(place.lesson, -1);
    control("redo").disabled = !edits.canStep(place.lesson, 1);
    control("reset-text").disabled = edits.of(place.lesson) === null;
    if (listed.blocks.length === 0) return fill(byId("blocks"));
    const blocks = listed.blocks.filter((item) => item.kind !== "exercise");
    /** @type {[string, Part[]][]} */
    const blank = [[say("question"), []], [say("solution"), []]];
    fill(
      byId("blocks"),
      element("h2", {}, say("exercises")),
      ...blocks.filter(({ kind }) => kind === "sheet").map((block) => blockCard(block)),
      ...listed.blocks.filter((item) => item.kind === "exercise").map(exerciseCard),
      opener("add-exercise", "add-exercise", "question", blank, ([question, answer]) => ({ op: "add-exercise", question, answer }), listed),
      editors.get(slot("add-exercise")),
      element("h2", {}, say("lesson-text")),
      ...blocks.filter(({ kind }) => kind !== "sheet").map((block) => blockCard(block)),
    );
  }

  /** @type {[string, () => void][]} */
  const history = [
    ["undo", () => edits.step(place.lesson, -1)],
    ["redo", () => edits.step(place.lesson, 1)],
    ["reset-text", () => edits.set(place.lesson, null)],
  ];
  for (const [id, act] of history) {
    byId(id).addEventListener("click", async () => {
      act();
      complain(byId("text-fault"), []);
      await refresh();
      if (control(id).disabled) focus("undo", "redo");
    });
  }
  addEventListener("beforeunload", (event) => {
    const boxes = [...editors.values()].flatMap((form) => [...form.querySelectorAll("textarea")]);
    if (boxes.some((box) => box.value !== box.defaultValue)) event.preventDefault();
  });

  return {
    paint,

    /** @param {typeof listed} answer A refused draft may have no blocks: the list then stays as it was. */
    draw(answer = { blocks: [], values: [], fits: [] }) {
      if (answer.blocks.length > 0 || listedFor !== slot("")) listed = answer;
      listedFor = slot("");
      paint();
    },
  };
})();
