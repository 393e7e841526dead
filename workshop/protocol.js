// What the page (ui/) asks of the renderer below it. Types only: this file is not part of the workshop.
// client.js puts two globals before the page's scripts: `course`, a Course, and `tefter`, a Renderer.

/**
 * What is known before anything runs.
 *
 * @typedef {object} Course
 * @property {string} id names the course in the browser's storage, and stays when the course is built again
 * @property {Language[]} languages
 * @property {Lesson[]} lessons in the course's order
 */

/**
 * @typedef {object} Language
 * @property {string} code
 * @property {string} name in that language
 * @property {string} title the course's
 * @property {Record<string, string>} words workshop.ftl and the pages' words by id, with `{n}` where `{ $n }` stood
 */

/**
 * @typedef {object} Lesson
 * @property {string} stem
 * @property {Record<string, string>} titles by language, as plain text
 * @property {number} rules how many parameters it has
 * @property {Record<string, string> | null} refusal why it cannot run here, by language
 */

/**
 * A lesson as the teacher wants it.
 *
 * @typedef {object} Draft
 * @property {string} lesson its stem
 * @property {string} language of the pages, and of every message
 * @property {[name: string, value: string][]} settings as `--set` takes them
 * @property {unknown} edits JSON that only the renderer reads, for all languages; null for none
 */

/**
 * A refusal or a warning, in plain words: no Rust, flag or file name.
 *
 * @typedef {object} Problem
 * @property {string} message
 * @property {string[]} notes
 * @property {string | null} advice
 * @property {string | null} parameter the name of the field that it is about
 */

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {string | null} help
 * @property {string} kind of the value or of a list's items: "bool", "integer", or another word, which gets a plain box
 * @property {boolean} list
 * @property {string | null} least
 * @property {string | null} most
 * @property {string} value what holds, as a teacher would type it: "1, 3, 4" or "true"
 */

/**
 * A computed value in a text. It may be placed in any text that it fits, inside a formula or outside.
 *
 * @typedef {object} Value
 * @property {string} value identifies it to the renderer, and is never shown
 * @property {string} text what it reads as now
 */

/** @typedef {string | Value} Part Markdown, or a value */

/**
 * A cell that some page shows in the draft's language, or would show if it were not left out.
 *
 * @typedef {object} Block
 * @property {string} id stays through edits
 * @property {"text" | "note" | "sheet" | "question" | "answer"} kind a note is for the teacher; "sheet" heads the worksheet
 * @property {boolean} computed whether code writes it; then it cannot be reworded, and `parts` is a summary or empty
 * @property {Part[]} parts
 * @property {Part[] | null} original the author's text, if the teacher has reworded it
 * @property {boolean} added by the teacher
 * @property {boolean} out
 * @property {boolean} outdated whether its translation has been edited since
 * @property {string[]} fits the values that may stand in it, or in a text added under it
 */

/**
 * @typedef {object} Exercise
 * @property {string} id stays through edits
 * @property {"exercise"} kind
 * @property {number | null} number on the worksheet; null while it is left out
 * @property {number} room lines for the answer
 * @property {boolean} added
 * @property {boolean} out
 * @property {Block[]} blocks its questions and answers
 */

/**
 * One step of editing. Rewording, restoring and confirming hold for the draft's language, the rest for all.
 * Added text shows in every language, and is out of date in the others.
 *
 * @typedef {{ op: "reword", id: string, parts: Part[] }
 *   | { op: "restore" | "confirm", id: string }
 *   | { op: "leave-out" | "put-back" | "remove", id: string }
 *   | { op: "add-text", after: string, parts: Part[] }
 *   | { op: "add-exercise", question: Part[], answer: Part[] }
 *   | { op: "move", id: string, by: -1 | 1 }
 *   | { op: "room", id: string, lines: number }} Change
 * Only what was added can be removed. An exercise is added after the last one, and moves past its neighbour.
 */

/** @typedef {{ path: string, html: string }} Shown a whole page, with its path in the output folder */

/**
 * @typedef {object} Answer
 * @property {Field[]} fields also when the draft is refused
 * @property {(Block | Exercise)[]} blocks in the order of the pages; may be empty when the draft is refused
 * @property {Value[]} values all that the author's texts have in the draft's language
 * @property {string[]} fits those that may stand in a new exercise
 * @property {Record<string, Shown | undefined> | null} pages lesson, worksheet, answers and teacher; null when refused
 * @property {Problem[]} problems why it is refused
 * @property {Problem[]} warnings
 */

/**
 * @typedef {object} ClassSet
 * @property {number} count of pupils
 * @property {{ sheets: Shown, key: Shown } | null} pages null when refused
 * @property {Problem[]} problems
 * @property {Problem[]} warnings
 */

/** @typedef {{ name: string, bytes: Uint8Array<ArrayBuffer> }} Stored a file */

/** @typedef {(done: number, total: number) => void} Progress */

/**
 * Bad input is answered with problems. A call rejects with an error named "AbortError" when `cancel` or a later `show`
 * ends it, and with any other only when the workshop is broken.
 *
 * @typedef {object} Renderer
 * @property {(draft: Draft, progress: Progress) => Promise<Answer>} show called for every key pressed; ends all earlier calls that are slow
 * @property {(draft: Draft, change: Change) => Promise<{ edits: unknown, problems: Problem[] }>} edit the edits after the change, unless there are problems
 * @property {(draft: Draft, pupils: Uint8Array, progress: Progress) => Promise<ClassSet>} classSet from a number or names: typed, as UTF-8, or a file's bytes
 * @property {(draft: Draft) => Promise<{ file: { name: string, bytes: number[] } | null, problems: Problem[] }>} save a zip of the notebook and its tefter.toml
 * @property {(files: Stored[], language: string) => Promise<{ draft: Draft | null, problems: Problem[], warnings: Problem[] }>} open that zip, or the files in it
 * @property {() => Promise<string>} notices the licences of all that the file holds, as plain text
 * @property {() => void} cancel ends every call
 */
