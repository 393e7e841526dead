// A sheet for every pupil, and their key. Names live in this script's memory and nowhere else.

const classSet = (() => {
  /** The set, for as long as the draft and the names are those that it was made from. @type {Record<string, Shown> | undefined} */
  let made;
  let madeFor = "";
  /** The chosen file stands for the names until something is typed. @type {Uint8Array | undefined} */
  let list;
  let turn = 0;

  function drop() {
    turn += 1;
    made = undefined;
    byId("class-made").hidden = true;
    complain(byId("class-fault"), []);
  }

  /** @param {string} page "class_set" or "class_answers" */
  async function show(page) {
    if (!made) return false;
    frame.drawPages(page);
    return preview.show(made[page]);
  }

  async function make() {
    drop();
    const mine = turn;
    // An old set leaves the preview, and a rule that was just typed gets its answer first.
    await refresh();
    if (mine !== turn) return;
    const pupils = list ?? new TextEncoder().encode(control("pupils").value);
    const { answer, problems, stopped } = await work((progress) => tefter.classSet(draft(), pupils, progress));
    if (mine !== turn || stopped) return;
    if (!answer?.pages) return complain(byId("class-fault"), answer?.problems ?? problems);
    made = { class_set: answer.pages.sheets, class_answers: answer.pages.key };
    fill(byId("class-count"), say("class-ready", { n: answer.count }));
    fill(byId("class-remarks"), ...paragraphs(answer.warnings));
    byId("class-made").hidden = false;
    if (document.activeElement?.matches("body, #make-class, #choose-pupils")) byId("print-sheets").focus();
    await show("class_set");
  }

  byId("make-class").addEventListener("click", make);
  byId("pupils").addEventListener("input", () => {
    const hadSet = made !== undefined;
    list = undefined;
    control("pupils").placeholder = "";
    drop();
    if (hadSet) refresh();
  });
  onFiles("choose-pupils", "pupils-file", byId("class-fault"), ([{ name, bytes }]) => {
    list = bytes;
    Object.assign(control("pupils"), { value: "", placeholder: name });
    make();
  });
  for (const [id, page] of [["print-sheets", "class_set"], ["print-key", "class_answers"]]) {
    byId(id).addEventListener("click", async () => (await show(page)) && preview.print());
  }

  return {
    show,
    pages: () => Object.keys(made ?? {}),

    /** @param {string} question the draft that holds from now on, as JSON */
    follow(question) {
      if (question !== madeFor) drop();
      madeFor = question;
    },
  };
})();
