// Reading, printing and projecting a lesson.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { build, code, markdown, violations, visit } from "./support.js";

const wide = `<table><tr>${"<td>1234567890</td>".repeat(20)}</tr></table>`;
const site = build(
  [
    markdown("# Kamenčići\n\nUvod.", "lang:hr"),
    markdown("# Taşlar\n\nGiriş.", "lang:tr"),
    markdown("Tajna napomena.", "teacher"),
    code(`let hrpa = "${"dugo ".repeat(40)}"; // n`, { "text/html": wide }),
    markdown(`## Period\n\n$$${"a_n + ".repeat(40)}1$$`, "lang:hr"),
    markdown("## Periyot\n\n$a_n$", "lang:tr"),
    markdown("7 − 2 = ?", "exercise"),
    markdown("Pet.", "solution"),
  ],
  { languages: ["hr", "tr"] },
);
const pupils = join(site, "hr/lesson.html");
const teachers = join(site, "teacher/hr/lesson.html");

/** @param {import("playwright-core").Page} page */
const background = (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

test("the index and the language switch work from files", () =>
  visit(join(site, "index.html"), async (page) => {
    await page.getByRole("link", { name: "Kamenčići" }).click();
    await page.getByRole("link", { name: "Türkçe" }).click();
    assert.equal(await page.locator("h1").innerText(), "Taşlar");
    assert.equal(await page.locator(".label").innerText(), "ALIŞTIRMA 1");
  }));

test("colours follow the system until the reader chooses, and the choice is kept", () =>
  visit(
    pupils,
    async (page) => {
      const dark = await background(page);
      await page.getByRole("button", { name: "Tamne boje", pressed: true }).click();
      const light = await background(page);
      assert.notEqual(light, dark);
      await page.reload();
      assert.equal(await background(page), light);
    },
    { colorScheme: "dark" },
  ));

test("code is folded until asked for", () =>
  visit(pupils, async (page) => {
    assert.equal(await page.getByText("hrpa").isVisible(), false);
    await page.getByRole("button", { name: "Prikaži sav kôd" }).click();
    assert.equal(await page.getByText("hrpa").isVisible(), true);
  }));

test("without scripts the text and the contents show, and no dead button does", () =>
  visit(
    pupils,
    async (page) => {
      assert.equal(await page.getByRole("link", { name: "Period" }).isVisible(), true);
      assert.equal(await page.getByRole("button").count(), 0);
    },
    { javaScriptEnabled: false },
  ));

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  test(`on a ${colorScheme} phone wide content scrolls by itself, within reach of the keyboard`, () =>
    visit(
      teachers,
      async (page) => {
        await page.locator("details.source summary").click();
        await page.locator("details.source pre[tabindex]").waitFor();
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
        assert.deepEqual(await violations(page), []);
      },
      { colorScheme, viewport: { width: 360, height: 640 } },
    ));
}

test("a translation stands beside its text", () =>
  visit(join(site, "hr+tr/lesson.html"), async (page) => {
    const [left, right] = await Promise.all(["#hr_period", "#tr_periyot"].map((id) => page.locator(id).boundingBox()));
    assert.ok(left && right && left.x + left.width <= right.x);
    assert.equal(left.y, right.y);
  }));

test("a worksheet prints on one white A4 page, even from dark colours", () =>
  visit(
    join(site, "hr/lesson.worksheet.html"),
    async (page) => {
      await page.emulateMedia({ media: "print" });
      assert.equal(await background(page), "rgb(255, 255, 255)");
      assert.equal(await page.locator("header").isVisible(), false);
      const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
      // ISO 216: 210 mm by 297 mm, or 595 by 842 points.
      const sizes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
      assert.deepEqual(
        sizes.map((size) => size.slice(1).map((points) => Math.round(Number(points)))),
        [[595, 842]],
      );
    },
    { colorScheme: "dark" },
  ));

test("the projector shows large steps, hides notes, and keeps a solution until it is revealed", () =>
  visit(teachers, async (page) => {
    const screen = () => page.locator("main").innerText();
    const size = () => page.evaluate(() => parseFloat(getComputedStyle(document.body).fontSize));
    const usual = await size();
    await page.getByRole("button", { name: "Projektor" }).press("Enter");
    assert.ok((await size()) > 1.3 * usual);
    assert.equal(await screen(), "Kamenčići\n\nUvod.");

    await page.keyboard.press("Space");
    assert.match(await screen(), /Uvod\.\s+1234567890/);
    await page.keyboard.press("PageDown");
    assert.match(await screen(), /^Period/);
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowRight");
    assert.match(await screen(), /7 − 2 = \?.*Prikaži rješenje$/s);
    assert.deepEqual(await violations(page), []);
    await page.keyboard.press("ArrowRight");
    assert.match(await screen(), /7 − 2 = \?.*Pet\.$/s);
    await page.keyboard.press("ArrowLeft");
    assert.doesNotMatch(await screen(), /Pet\./);
    await page.getByRole("button", { name: "Prikaži rješenje" }).click();
    assert.match(await screen(), /Pet\.$/);

    await page.keyboard.press("ArrowLeft");
    await page.reload();
    assert.match(await screen(), /7 − 2 = \?.*Prikaži rješenje$/s);
    await page.locator(".steps select").selectOption({ index: 0 });
    assert.equal(await screen(), "Kamenčići\n\nUvod.");

    // The projector is still on when Esc is pressed.
    await page.keyboard.press("Escape");
    assert.doesNotMatch(await screen(), /Tajna|Pet\./);
    await page.locator(".cover button").click();
    assert.match(await screen(), /Uvod\..*Tajna napomena\..*Pet\.$/s);
  }));

test("on a phone, a table that is cut says so", () =>
  visit(
    pupils,
    async (page) => {
      await page.locator('main [data-scrolls="Pomakni za ostatak"]:has(table)').waitFor();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    },
    { viewport: { width: 360, height: 740 } },
  ));
