// Paper does not scroll: whatever a notebook shows must lie within the printed page.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { REPORTS, build, code, markdown, visit } from "./support.js";

// A4 is 210 mm wide, the margins take 40 mm, and CSS has 96 pixels to the inch.
const viewport = { width: Math.floor((170 / 25.4) * 96), height: 980 };

/** @type {(length: number) => number[]} */
const count = (length) => Array.from({ length }, (_, index) => index + 1);
/** @type {(tag: string, texts: unknown[]) => string} */
const cells = (tag, texts) => `<tr>${texts.map((text) => `<${tag}>${text}</${tag}>`).join("")}</tr>`;
/** @type {(columns: number, text: (n: number) => unknown) => string} */
const table = (columns, text) =>
  `<table>${cells("th", count(columns).map((n) => `h${n}`))}${cells("td", count(columns).map(text))}</table>`;
/** @type {(factors: number) => string} */
const product = (factors) => count(factors).map((n) => `a_{n-${n},${n}}`).join(" \\cdot ");
/** @type {(markup: string) => object} */
const html = (markup) => code("", { "text/html": markup });
/** @type {(width: number, height: number) => string} */
const picture = (width, height) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">` +
  `<rect width="${width}" height="${height}" fill="#ccc"/></svg>`;

const WIDE = {
  "a table of 18 columns": html(`<div style="overflow-x:auto">${table(18, (n) => n * 11)}</div>`),
  "a table of 107 columns": html(`<div style="overflow-x:auto">${table(107, (n) => n * 11)}</div>`),
  "a table of long numbers": html(table(9, (n) => `${n}`.repeat(24))),
  "a table in Markdown": markdown([count(30), count(30).map(() => "-"), count(30)].map((row) => `|${row.join("|")}|`).join("\n")),
  "a formula": markdown(`$$x = ${product(30)}$$`),
  "a formula in a sentence": markdown(`So $x = ${product(30)}$ holds.`),
  "aligned formulas": markdown(`$$\\begin{aligned} x &= 1 - ${product(20)} \\\\ y &= 0 \\end{aligned}$$`),
  "a line of code": markdown(`\`\`\`rust\nlet ${"long_".repeat(60)} = 1;\n\`\`\``),
  "printed text": code("", { "text/plain": count(200).join(",") }),
  "a word": markdown("abc".repeat(100)),
  "a wide picture": code("", { "image/svg+xml": picture(3000, 200) }),
  "a tall picture": code("", { "image/svg+xml": picture(200, 3000) }),
  "a box of fixed width": html(`<div style="width:1500px;white-space:nowrap">${"word ".repeat(80)}</div>`),
};

/**
 * Lays the page out for paper, as the browser does when it prints.
 *
 * @param {import("playwright-core").Page} page
 */
async function onPaper(page) {
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
}

/**
 * The cells with text or a picture that lies outside the page, or outside a box that clips it.
 *
 * @param {import("playwright-core").Page} page
 */
const cut = (page) =>
  page.evaluate(({ width, height }) => {
    const found = new Set();
    const main = /** @type {Element} */ (document.querySelector("main"));
    const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const parent = node.parentElement ?? main;
      if (parent.closest("svg") || !parent.checkVisibility()) continue;
      if (!(node instanceof Element ? node.matches("img, svg") : node.textContent?.trim())) continue;
      const range = document.createRange();
      range.selectNode(node);
      const box = range.getBoundingClientRect();
      let [left, right] = [0, width];
      for (let outer = parent; outer !== document.body; outer = outer.parentElement ?? document.body) {
        if (getComputedStyle(outer).overflowX === "visible") continue;
        const frame = outer.getBoundingClientRect();
        // What only a screen reader gets is clipped to a pixel on purpose.
        if (frame.width > 1) [left, right] = [Math.max(left, frame.left), Math.min(right, frame.right)];
      }
      const tall = !(node instanceof Text) && box.height > height;
      // A space at the end of a wrapped line may hang over the edge.
      if (tall || (box.width > 0 && (box.left < left - 1 || box.right > right + 5))) found.add(parent.closest(".cell")?.id);
    }
    return [...found];
  }, viewport);

const wide = join(build([markdown("# Wide"), ...Object.values(WIDE)], { languages: ["hr"] }), "hr/lesson.html");
/** @type {(ids: string[]) => string[]} */
const names = (ids) => ids.map((id) => Object.keys(WIDE)[Number(id.split("_").at(-1)) - 2]);

test("on a screen a wide table is clipped, which shows that the check can fail", () =>
  visit(wide, async (page) => assert.ok(names(await cut(page)).includes("a table of 18 columns")), { viewport }));

for (const javaScriptEnabled of [true, false]) {
  test(`nothing wide is cut on paper, ${javaScriptEnabled ? "with" : "without"} scripts`, () =>
    visit(
      wide,
      async (page) => {
        await onPaper(page);
        assert.deepEqual(names(await cut(page)), []);
      },
      { viewport, javaScriptEnabled },
    ));
}

test("a very wide table prints in legible bands that have every column, and stays whole on the screen", () =>
  visit(
    wide,
    async (page) => {
      const shown = () =>
        page.locator("#cell_3 table:visible").evaluateAll((tables) =>
          tables.map((table) => ({
            points: parseFloat(getComputedStyle(table).fontSize) * 0.75,
            rows: [...table.querySelectorAll("tr")].map((row) => [...row.cells].map((cell) => cell.textContent)),
          })),
        );
      // The second printing must not split the bands again.
      await page.pdf();
      await onPaper(page);
      const bands = await shown();
      assert.ok(bands.every(({ points, rows }) => points >= 7 && rows[0][0] === "h1" && rows[1][0] === "11"));
      assert.deepEqual(
        bands.flatMap(({ rows }) => rows[1].slice(1)),
        count(107).slice(1).map((n) => `${n * 11}`),
      );
      await page.emulateMedia({ media: "screen" });
      assert.deepEqual((await shown()).map(({ rows }) => rows[1].length), [107]);
    },
    { viewport },
  ));

for (const folder of ["teacher/hr", "tr", "hr+tr"]) {
  test(`no page of the course in ${folder}/ is cut on paper`, async () => {
    const pages = readdirSync(join(REPORTS, folder)).filter((name) => name.endsWith(".html"));
    assert.notEqual(pages.length, 0);
    for (const name of pages) {
      await visit(
        join(REPORTS, folder, name),
        async (page) => {
          await onPaper(page);
          assert.deepEqual(await cut(page), [], name);
        },
        { viewport },
      );
    }
  });
}
