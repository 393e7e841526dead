// What every part of the page draws with. Text only ever becomes text nodes, never markup.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
const control = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @typedef {Node | string | false | null | undefined} Child What is false or missing is left out. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | boolean>} attributes
 * @param {Child[]} children
 */
function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) made.setAttribute(name, value === true ? "" : value);
  }
  fill(made, ...children);
  return made;
}

/**
 * Replaces what `parent` holds. The focus passes to the new element that has the same id as the old one.
 *
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement?.id;
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  if (focused) document.getElementById(focused)?.focus();
}

/**
 * @param {Child} label
 * @param {() => unknown} press
 * @param {Record<string, string | boolean>} attributes
 */
function button(label, press, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", press);
  return made;
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
function download(name, content) {
  // With a type of text, some browsers add an ending of their own to the name.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
