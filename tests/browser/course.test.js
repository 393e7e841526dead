// Every page of the committed course but the workshop, which has tests of its own.

import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { test } from "node:test";

import { REPORTS, violations, visit } from "./support.js";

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

for (const path of pages) {
  // The two languages share their markup, so each takes one colour scheme.
  const colorScheme = /(^|\/)tr\//.test(path) ? "dark" : "light";
  test(`${path} fits a phone, needs no network and has no serious violation`, () =>
    visit(
      join(REPORTS, path),
      async (page) => {
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
        assert.deepEqual(await violations(page), []);
      },
      { colorScheme, viewport: { width: 360, height: 640 } },
    ));
}
