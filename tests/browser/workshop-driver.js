// Opens the workshop from its file in the system's Chromium or Firefox. Puppeteer drives both, since Playwright
// needs a Firefox of its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const WORKSHOP = resolve(process.env.WORKSHOP ?? join(ROOT, "reports/teacher/workshop.html"));

const PROGRAMS = { Chromium: ["chromium", "chromium-browser", "google-chrome"], Firefox: ["firefox-esr", "firefox"] };

/** @param {"Chromium" | "Firefox"} name */
export function findBrowser(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = PROGRAMS[name].flatMap((program) => folders.map((at) => join(at, program)));
  const variable = name.toUpperCase();
  return process.env[variable] ?? paths.find(existsSync) ?? assert.fail(`put ${name} on PATH, or set ${variable}`);
}

/** @param {"Chromium" | "Firefox"} name */
export function launch(name) {
  const options = { executablePath: findBrowser(name), defaultViewport: { width: 1280, height: 800 }, timeout: 120_000 };
  // Chromium's sandbox does not start for root, which is who runs in a container.
  const args = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  return puppeteer.launch(name === "Firefox" ? { ...options, browser: "firefox" } : { ...options, args });
}

/** The workshop's address with these settings. */
export const addressOf = (settings = "") => `${pathToFileURL(WORKSHOP).href}#${settings}`;

/** A teacher at the workshop, who has a keyboard and no mouse. */
export class Teacher {
  /** @param {import("puppeteer-core").Page} page */
  constructor(page) {
    this.page = page;
  }

  /** Waits until the preview matches the settings, and gives the text of its `main`. */
  async reads() {
    await this.page.waitForSelector('#preview[aria-busy="false"]');
    const text = await this.page.$eval("iframe", (frame) => frame.contentDocument?.querySelector("main")?.textContent ?? "");
    return text.replace(/\s+/g, " ");
  }

  /** The previewed page as it was written, before its scripts ran. */
  async source() {
    await this.reads();
    return this.page.$eval("iframe", (frame) => frame.srcdoc);
  }

  /** Waits for a refusal and gives its text. */
  async refusal(where = "#alert") {
    await this.page.waitForSelector(`${where}:not(:empty)`);
    return this.text(where);
  }

  /** @param {string} selector */
  text = (selector) => this.page.$eval(selector, (found) => found.textContent ?? "");

  /** @param {string} selector */
  value = (selector) => this.page.$eval(selector, (found) => /** @type {HTMLInputElement} */ (found).value);

  hash = () => this.page.evaluate(() => location.hash);

  /**
   * Pastes a link to the workshop that is open already.
   *
   * @param {string} settings
   */
  follows = (settings) => this.changesAddress(`location.hash = ${JSON.stringify(settings)}`);

  goesBack = () => this.changesAddress("history.back()");

  /** @param {string} script */
  async changesAddress(script) {
    await this.page.evaluate(`new Promise((done) => { addEventListener("hashchange", () => done()); ${script}; })`);
  }

  async reloads() {
    await this.page.reload();
  }

  /** Applies what the open editor holds. */
  async applies() {
    await this.presses(".editor .first");
    await this.page.waitForSelector(".editor", { hidden: true });
  }

  /** The text on the paper after Print in the browser's menu. */
  async printsFromMenu() {
    return execFileSync("pdftotext", ["-", "-"], { input: await this.page.pdf(), encoding: "utf8" }).replace(/\s+/g, " ");
  }

  /**
   * Presses Tab or Shift+Tab until the focus is on the element.
   *
   * @param {string} selector
   */
  async reaches(selector) {
    await this.page.waitForSelector(selector, { visible: true });
    for (let presses = 0; presses < 200; presses += 1) {
      const way = await this.page.$eval(selector, (target) => document.activeElement?.compareDocumentPosition(target) ?? 0);
      if (way === 0) return;
      await (way & 2 ? this.chord("Shift", "Tab") : this.page.keyboard.press("Tab"));
    }
    assert.fail(`Tab does not reach ${selector}`);
  }

  /**
   * @param {import("puppeteer-core").KeyInput} held
   * @param {import("puppeteer-core").KeyInput} key
   */
  async chord(held, key) {
    await this.page.keyboard.down(held);
    await this.page.keyboard.press(key);
    await this.page.keyboard.up(held);
  }

  /** @param {string} selector */
  async presses(selector) {
    await this.reaches(selector);
    await this.page.keyboard.press(" ");
  }

  /**
   * Types over what a field holds.
   *
   * @param {string} selector
   * @param {string} text
   */
  async types(selector, text) {
    await this.reaches(selector);
    await this.chord("Control", "a");
    await this.page.keyboard.type(text);
  }

  /** @param {"rules" | "text" | "class" | "keep"} tab */
  async opens(tab) {
    await this.reaches('[role="tab"][aria-selected="true"]');
    for (let presses = 0; presses < 4 && (await this.page.$(`#${tab}[hidden]`)); presses += 1) {
      await this.page.keyboard.press("ArrowRight");
    }
  }

  /**
   * What `act` sends to the printer: the text of each page.
   *
   * @param {() => Promise<unknown>} act
   */
  async prints(act) {
    await this.page.evaluate(() => {
      const printed = /** @type {string[]} */ ([]);
      const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));
      const watch = () => {
        const main = frame.contentDocument?.querySelector("main");
        Object.assign(frame.contentWindow ?? {}, { print: () => printed.push(main?.textContent ?? "") });
      };
      watch();
      // Before the workshop's own listener, which may print.
      document.addEventListener("load", watch, true);
      Object.assign(window, { printed });
    });
    await act();
    return /** @type {Promise<string[]>} */ (this.page.evaluate("printed"));
  }

  /**
   * The file that pressing a button hands to the browser.
   *
   * @param {string} selector
   */
  async downloads(selector) {
    await this.page.evaluate(() => {
      const saved = new Promise((done) => {
        HTMLAnchorElement.prototype.click = async function () {
          done({ name: this.download, bytes: [...new Uint8Array(await (await fetch(this.href)).arrayBuffer())] });
        };
      });
      Object.assign(window, { saved });
    });
    await this.presses(selector);
    const { name, bytes } = /** @type {{ name: string, bytes: number[] }} */ (await this.page.evaluate("saved"));
    return { name, bytes: Buffer.from(bytes) };
  }

  /**
   * @param {string} selector
   * @param {string[]} paths
   */
  async chooses(selector, ...paths) {
    const input = /** @type {import("puppeteer-core").ElementHandle<HTMLInputElement>} */ (await this.page.$(selector));
    await input.uploadFile(...paths);
  }
}
