// Keeps the address, the controls and the preview together. Every change goes through `go` or `refresh`.

/** A value is rarely right while it is half typed, so its refusal waits this many milliseconds. */
const TYPING_PAUSE = 600;

/** @type {Place} */
let place;
/** The last settings and edits that gave a page. @type {{ place: Place, edits: unknown } | undefined} */
let lastGood;
/** The renderer's last answer, which holds all four pages. @type {{ question: string, answer: Answer } | undefined} */
let answered;
/** Each lesson's rules, for the teacher who looks at another and comes back. @type {Map<string, Place["rules"]>} */
const rulesOf = new Map();
let refreshes = 0;

/** @returns {Draft} */
const draft = () => ({ lesson: place.lesson, language: place.lang, settings: [...place.rules], edits: edits.of(place.lesson) });

/**
 * @param {Partial<Place>} change
 * @param {string} typing the id of the field, if the change is a key pressed in it
 */
function go(change, typing = "") {
  rulesOf.set(place.lesson, place.rules);
  place = { ...place, rules: rulesOf.get(change.lesson ?? place.lesson) ?? new Map(), ...change };
  address.write(place, typing);
  fill(byId("status"));
  return refresh(typing);
}

/**
 * Follows a link of the previewed page, if it leads to a page that the workshop makes.
 *
 * @param {string} path from the top of the output folder
 * @param {string} anchor
 */
function goToPath(path, anchor) {
  const [, top, lang, lesson, ending] = /^(teacher\/)?([^/]+)\/([^/]+?)(?:\.(worksheet|answers))?\.html$/.exec(path) ?? [];
  const isHere = course.lessons.some(({ stem, refusal }) => stem === lesson && !refusal) && course.languages.some(({ code }) => code === lang);
  if (isHere) go({ lesson, lang, page: ending ?? (top ? "teacher" : "lesson") }).then(() => preview.reveal(anchor));
  return isHere;
}

/**
 * @param {Problem[]} problems
 * @param {boolean} mayPass whether the same settings could work at another try
 */
function refuse(problems, mayPass = false) {
  const good = lastGood;
  const goBack = () => {
    if (!good) return go({ rules: new Map() });
    edits.set(good.place.lesson, good.edits);
    return go(good.place);
  };
  /**
   * @param {string} id
   * @param {() => unknown} act
   */
  const way = (id, act) => button(say(id), () => [byId("lesson").focus({ preventScroll: true }), act()], { id: good ? id : "first-way" });
  fill(
    byId("alert"),
    element("h2", {}, say("refused")),
    ...paragraphs(problems),
    preview.hasPage() && element("p", { class: "help" }, say("stale")),
    element(
      "div",
      { class: "row" },
      (good || place.rules.size > 0) && way(good ? "back-to-good" : "reset-rules", goBack),
      mayPass && way("again", () => refresh()),
    ),
  );
}

/** @param {string} typing */
async function refresh(typing = "") {
  const turn = (refreshes += 1);
  const started = performance.now();
  const asked = draft();
  const question = JSON.stringify(asked);
  preview.outdate();
  classSet.follow(question);
  frame.draw();

  const lesson = course.lessons.find(({ stem }) => stem === place.lesson);
  if (!lesson || lesson.refusal) {
    rules.draw([], [], "");
    text.draw();
    const missing = plainly("no-lesson", { name: place.lesson });
    return refuse([{ ...missing, message: lesson?.refusal?.[place.lang] ?? missing.message }]);
  }
  if (answered?.question !== question) {
    const { answer, problems } = await work((progress) => tefter.show(asked, progress));
    if (turn !== refreshes) return;
    if (!answer) return refuse(problems, true);
    answered = { question, answer };
  }
  const { fields, pages, problems, warnings } = answered.answer;
  // A test has no page for pupils.
  const page = pages?.[place.page] ?? (place.page === "lesson" ? pages?.worksheet : undefined);
  if (!page && typing) await new Promise((done) => setTimeout(done, started + TYPING_PAUSE - performance.now()));
  if (turn !== refreshes) return;

  rules.draw(fields, problems, typing);
  text.draw(answered.answer);
  frame.remark(warnings);
  if (!page) return refuse(problems.length > 0 ? problems : [plainly("no-page")]);
  fill(byId("alert"));
  lastGood = { place, edits: asked.edits };
  await preview.show(page);
}

function readAddress() {
  const languages = course.languages.map(({ code }) => code);
  const spoken = navigator.languages.flatMap((code) => [code, code.split("-")[0]]).find((code) => languages.includes(code));
  // The lesson with the most rules has the most to adapt.
  const [richest] = course.lessons.filter(({ refusal }) => !refusal).sort((a, b) => b.rules - a.rules);
  const usual = { lesson: (richest ?? course.lessons[0]).stem, lang: spoken ?? languages[0], page: "worksheet", rules: new Map() };
  const read = address.read(usual, languages);
  place = read.place;
  fill(byId("status"), read.odd.length > 0 && say("odd-address", { name: read.odd.join(", ") }));
  refresh();
}

addEventListener("hashchange", readAddress);
readAddress();
byId("workshop").hidden = false;
