// What the browser tests share: Chromium, pages opened from files, and sites built by the real binary.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { findBrowser } from "./workshop-driver.js";

/** The committed course. */
export const REPORTS = fileURLToPath(new URL("../../reports", import.meta.url));

const browser = await chromium.launch({ executablePath: findBrowser("Chromium") });
const scratch = mkdtempSync(join(tmpdir(), "tefter-browser-"));
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** The binary under test. */
export const TEFTER = () => resolve(process.env.TEFTER ?? assert.fail("set TEFTER to the path of the tefter binary"));

/** An empty folder, removed after the tests. */
export const scratchFolder = () => mkdtempSync(join(scratch, "site-"));

/**
 * Starts a server in `folder`, and hands `use` a page and the loopback address that the server prints.
 * The page can reach nothing else.
 *
 * @param {string[]} command
 * @param {string} folder
 * @param {(page: import("playwright-core").Page, address: string) => Promise<void>} use
 */
export async function withServer([program, ...flags], folder, use) {
  const server = spawn(program, flags, { cwd: folder });
  const ended = once(server, "exit");
  const context = await browser.newContext();
  try {
    let printed = "";
    const address = await new Promise((found, failed) => {
      for (const stream of [server.stdout, server.stderr]) {
        stream.on("data", (text) => {
          printed += text;
          const match = /(http:\/\/127\.0\.0\.1:\d+\S*)\s/.exec(printed);
          if (match) found(match[1]);
        });
      }
      ended.then(() => failed(new Error(printed)), failed);
    });
    await context.route((url) => url.origin !== new URL(address).origin, (route) => route.abort());
    // The first run may compile the library.
    context.setDefaultTimeout(600_000);
    await use(await context.newPage(), address);
  } finally {
    await context.close();
    server.kill();
    await ended;
  }
}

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
 * Builds `lesson.ipynb` from these cells and returns the folder of its pages. It shows their stored outputs,
 * unless they are to be run.
 *
 * @param {object[]} cells
 * @param {{ languages?: string[], flags?: string[], run?: boolean }} [settings]
 */
export function build(cells, { languages, flags = [], run = false } = {}) {
  const folder = scratchFolder();
  const kernelspec = { name: "tefter", display_name: "Rust", language: "rust" };
  const metadata = { kernelspec, tefter: languages && { languages } };
  writeFileSync(join(folder, "lesson.ipynb"), JSON.stringify({ nbformat: 4, nbformat_minor: 4, metadata, cells }));
  const mode = run ? [] : ["--no-execute"];
  execFileSync(TEFTER(), ["build", "lesson.ipynb", ...mode, "--out", "out", ...flags], { cwd: folder, stdio: "pipe" });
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
