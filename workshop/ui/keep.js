// Downloading a lesson with its rules and edits, and opening it again.

byId("save").addEventListener("click", async () => {
  const { answer, problems } = await work(() => tefter.save(draft()));
  complain(byId("keep-fault"), answer?.problems ?? problems);
  fill(byId("opened"), answer?.file && say("saved", { name: answer.file.name }));
  if (answer?.file) download(answer.file.name, new Uint8Array(answer.file.bytes));
});

onFiles("choose-lesson", "lesson-file", byId("keep-fault"), async (files) => {
  fill(byId("opened"));
  const { answer, problems } = await work(() => tefter.open(files, place.lang));
  complain(byId("keep-fault"), answer?.problems ?? problems);
  if (!answer?.draft) return;
  // The edits that it replaces are one Undo away, and the rules one Back.
  edits.set(answer.draft.lesson, answer.draft.edits);
  go({ lesson: answer.draft.lesson, rules: new Map(answer.draft.settings) });
  const name = files.map((file) => file.name).join(", ");
  fill(byId("opened"), element("p", {}, say("opened", { name })), ...paragraphs(answer.warnings));
});
