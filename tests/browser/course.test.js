// Every page of the committed course but the workshop, which has tests of its own.

import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { REPORTS, violations, visit } from "./support.js";

const PHONE = { width: 360, height: 640 };
const pages = readdirSync(REPORTS, { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll(sep, "/"))
  .filter((path) => path.endsWith(".html") && path !== "teacher/workshop.html")
  .sort();

test("a pupils' page is at most 400 KB", () => {
  const pupils = pages.filter((path) => /^(hr|tr)\//.test(path));
  assert.notEqual(pupils.length, 0);
  assert.deepEqual(
    pupils.filter((path) => statSync(join(REPORTS, path)).size > 400_000),
    [],
  );
});

for (const folder of new Set(pages.map((path) => dirname(path)))) {
  test(`every page in ${folder} fits a phone and needs no network`, () =>
    visit(
      join(REPORTS, "index.html"),
      async (page) => {
        for (const path of pages.filter((path) => dirname(path) === folder)) {
          await page.goto(pathToFileURL(join(REPORTS, path)).href);
          assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, path);
        }
      },
      { viewport: PHONE },
    ));
}

// axe-core takes seconds for a page, and the languages share their markup. So it reads each lesson in one of them,
// the overviews, and every other kind of page for one lesson.
const lessons = pages.filter((path) => /^hr\/[^.]+\.html$/.test(path));
const sample = [
  ...lessons.map((path, index) => (index % 2 === 0 ? path : path.replace("hr/", "tr/"))),
  ...pages.filter((path) => /index|own-stone-game|test-boards/.test(path) && !/(^|\/)tr\//.test(path)),
];
for (const path of new Set(sample)) {
  const colorScheme = path.startsWith("tr/") ? "dark" : "light";
  test(`${path} has no serious violation`, () =>
    visit(join(REPORTS, path), async (page) => assert.deepEqual(await violations(page), []), { colorScheme, viewport: PHONE }));
}
