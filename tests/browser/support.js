// What the browser tests share: Chromium, pages opened from files, and sites built by the real binary.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

/** The committed course. */
export const REPORTS = fileURLToPath(new URL("../../reports", import.meta.url));

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) => folders.map((at) => join(at, name)));
  return process.env.CHROMIUM ?? paths.find(existsSync) ?? assert.fail("put Chromium on PATH, or set CHROMIUM");
}

const browser = await chromium.launch({ executablePath: findChromium() });
const scratch = mkdtempSync(join(tmpdir(), "tefter-browser-"));
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/**
 * Opens a page from its file and hands it to `use`. Fails if a script throws or the page asks for
 * anything but a file; such a request is stopped before it leaves the browser.
 *
 * @param {string} file
 * @param {(page: import("playwright-core").Page) => Promise<void>} use
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function visit(file, use, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, offline: true, ...options });
  /** @type {string[]} */
  const faults = [];
  try {
    await context.route(/^(?!file:)/, (route) => {
      faults.push(`request for ${route.request().url()}`);
      return route.abort();
    });
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    await page.goto(pathToFileURL(file).href);
    await use(page);
  } finally {
    await context.close();
  }
  assert.deepEqual(faults, [], file);
}

/**
 * The serious and critical violations that axe-core finds in the page as it is now.
 *
 * @param {import("playwright-core").Page} page
 */
export async function violations(page) {
  await page.evaluate(axe.source);
  const results = /** @type {axe.AxeResults} */ (await page.evaluate('axe.run({ resultTypes: ["violations"] })'));
  return results.violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0]?.html.slice(0, 200)}`);
}

/**
 * Builds `lesson.ipynb` from these cells with their stored outputs, and returns the folder of its pages.
 *
 * @param {object[]} cells
 * @param {{ languages?: string[], flags?: string[] }} [settings]
 */
export function build(cells, { languages, flags = [] } = {}) {
  const binary = resolve(process.env.TEFTER ?? assert.fail("set TEFTER to the path of the tefter binary"));
  const folder = mkdtempSync(join(scratch, "site-"));
  const kernelspec = { name: "tefter", display_name: "Rust", language: "rust" };
  const metadata = { kernelspec, tefter: languages && { languages } };
  writeFileSync(join(folder, "lesson.ipynb"), JSON.stringify({ nbformat: 4, nbformat_minor: 4, metadata, cells }));
  execFileSync(binary, ["build", "lesson.ipynb", "--no-execute", "--out", "out", ...flags], { cwd: folder, stdio: "pipe" });
  return join(folder, "out");
}

/**
 * @param {string} source
 * @param {string[]} tags
 */
export function markdown(source, ...tags) {
  return { cell_type: "markdown", metadata: { tags }, source };
}

/**
 * @param {string} source
 * @param {Record<string, string>[]} bundles one for each output
 */
export function code(source, ...bundles) {
  const outputs = bundles.map((data) => ({ output_type: "display_data", metadata: {}, data }));
  return { cell_type: "code", metadata: {}, execution_count: null, source, outputs };
}
