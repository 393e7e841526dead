// The workshop's size and speed in Chromium, as JSON: `node benches/workshop.js`. WORKSHOP names another file.

import { statSync } from "node:fs";

import { WORKSHOP, addressOf, launch } from "../tests/browser/workshop-driver.js";

const OPENINGS = 5;
const RULES = ["2, 5, 7", "1, 2, 6", "2, 4, 7", "1, 3, 12", "3, 4, 9"];

/** Runs in the page: `shown()` resolves to the time at which the preview next comes to match its settings. */
function watch() {
  const shown = () =>
    new Promise((done) => {
      const check = () => document.querySelector('#preview[aria-busy="false"]') && done(performance.now());
      new MutationObserver(check).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
    });
  Object.assign(window, { shown, usable: shown() });
}

/**
 * Runs in the page: the milliseconds from typing a rule to seeing its page.
 *
 * @param {string} rule
 */
async function type(rule) {
  const field = /** @type {HTMLInputElement} */ (document.getElementById("rule-takes"));
  const start = performance.now();
  field.value = rule;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  return (await Reflect.get(window, "shown")()) - start;
}

/** @param {number[]} times in milliseconds */
function seconds(times) {
  const sorted = times.map((time) => Math.round(time) / 1000).sort((a, b) => a - b);
  return { median: sorted[sorted.length >> 1], least: sorted[0], most: sorted.at(-1), runs: sorted.length };
}

const [usable, rule] = /** @type {number[][]} */ ([[], []]);
const browser = await launch("Chromium");
try {
  for (let opening = 0; opening < OPENINGS; opening += 1) {
    // A context of its own has no compiled code from the last opening.
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    await page.evaluateOnNewDocument(watch);
    await page.goto(addressOf("lesson=own-stone-game&lang=hr&page=lesson"));
    usable.push(Number(await page.evaluate("usable")));
    for (const takes of RULES) rule.push(await page.evaluate(type, takes));
    await context.close();
  }
  const figures = { bytes: statSync(WORKSHOP).size, usable_seconds: seconds(usable), rule_seconds: seconds(rule) };
  console.log(JSON.stringify({ browser: await browser.version(), ...figures }, null, 2));
} finally {
  await browser.close();
}
