// A pupil alone: guessing first, and practice that checks itself.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { build, code, markdown, violations, visit } from "./support.js";

const QUESTIONS = {
  guess: "Practice::winner(&game, 8).guess()",
  takes: "Practice::takes(&game, 6)",
  table: "Practice::table(&game, 0..=4)",
  number: 'Practice::number("3/4", Fraction::new(3, 4)).hint("Prvi savjet.").if_answer(1, "Previše.")',
  square: "let noughts = Mnk::tic_tac_toe();\nPractice::square(&noughts, noughts.board([1, 5, 2]))",
};
const [guess, ...practice] = Object.values(QUESTIONS).map((source) => code(source));
const filler = Array.from({ length: 30 }, (_, at) => markdown(`${at + 100}`));
const site = build(
  [markdown("# 1"), code("use tefter::prelude::*;\nlet game = Stones::taking([1, 2, 3]);"), guess, markdown("8 = 2 · 4", "guess"), ...practice, ...filler],
  { languages: ["hr", "tr"], run: true },
);
const HR = join(site, "hr", "lesson.html");
const PHONE = { hasTouch: true, viewport: { width: 360, height: 740 } };

const question = (page, name) => page.locator('[data-widget="practice"]').nth(Object.keys(QUESTIONS).indexOf(name));
const said = (asked) => asked.getByRole("status").innerText();
const tap = (asked, name) => asked.getByRole("button", { name }).first().tap();
const answer = (page) => page.getByText("8 = 2 · 4");

test("a result is hidden until the pupil has guessed, and stays open after a reload", () =>
  visit(
    HR,
    async (page) => {
      assert.ok(await answer(page).isHidden());
      await question(page, "guess").locator(".practice-options button").first().tap();
      assert.match(await said(question(page, "guess")), /Nije tako/);
      assert.ok(await answer(page).isVisible());
      await page.reload();
      assert.ok(await answer(page).isVisible());
      assert.match(await said(question(page, "guess")), /Nije tako/);
    },
    PHONE,
  ));

test("a hidden result prints, and opens without scripts", async () => {
  await visit(HR, async (page) => {
    await page.emulateMedia({ media: "print" });
    assert.ok(await answer(page).evaluate((text) => text.checkVisibility()));
  });
  await visit(
    HR,
    async (page) => {
      await page.getByText("Otkrij odgovor").click();
      assert.ok(await answer(page).isVisible());
    },
    { javaScriptEnabled: false },
  );
});

test("a wrong take is met with its refutation, and only then with a hint", () =>
  visit(
    HR,
    async (page) => {
      const asked = question(page, "takes");
      await tap(asked, /^1/);
      await tap(asked, "Provjeri");
      // From 5 stones the opponent takes 1 and leaves 4.
      assert.match(await said(asked), /Nije tako.*\b1\b.*\b4\b/s);
      assert.doesNotMatch(await said(asked), /Savjet/);
      for (const name of [/^1/, /^3/, "Provjeri"]) await tap(asked, name);
      assert.match(await said(asked), /Nije tako.*Savjet/s);
      for (const name of [/^3/, /^2/, "Provjeri"]) await tap(asked, name);
      assert.match(await said(asked), /Točno!/);
      assert.deepEqual(await violations(page), []);
    },
    PHONE,
  ));

test("a table is filled in by keyboard, and its first mistake is named", () =>
  visit(HR, async (page) => {
    const asked = question(page, "table");
    for (const [digits, expected] of [["01011", /Nije tako.*2.* ≠ 0/s], ["01110", /Točno!/]]) {
      await asked.locator(".widget-live table button").first().focus();
      await page.keyboard.type(digits);
      await asked.getByRole("button", { name: "Provjeri" }).click();
      assert.match(await said(asked), expected);
    }
  }));

test("a number may be typed as pupils write it", () =>
  visit(HR, async (page) => {
    const asked = question(page, "number");
    const typing = async (text) => {
      await asked.getByRole("textbox").fill(text);
      await page.keyboard.press("Enter");
      return said(asked);
    };
    assert.match(await typing("1"), /Nije tako.*Previše\./s);
    assert.doesNotMatch(await typing("tri"), /Nije tako|Točno/);
    assert.match(await typing("2"), /Prvi savjet\./);
    for (const right of ["3/4", " 6 / 8 ", "0,75", "0.75", "75 %", "%75"]) {
      assert.match(await typing(right), /Točno!/, right);
      await asked.getByRole("button", { name: "Ispočetka" }).click();
    }
  }));

test("a wrong square is met with the square that completes the line", () =>
  visit(
    HR,
    async (page) => {
      const asked = question(page, "square");
      await tap(asked, "polje 9");
      assert.match(await said(asked), /Nije tako.*\b3\b/s);
      await tap(asked, "polje 3");
      assert.match(await said(asked), /Točno!/);
    },
    PHONE,
  ));

test("a switch of language keeps the place and the open answers, and the home link keeps the language", () =>
  visit(
    HR,
    async (page) => {
      const top = () => page.getByText("115", { exact: true }).evaluate((text) => text.getBoundingClientRect().top);
      await page.getByText("Otkrij odgovor").tap();
      await page.getByText("115", { exact: true }).evaluate((text) => text.scrollIntoView());
      const before = await top();
      // A locator's own tap would scroll first.
      const { x, y } = await page.locator('.languages a[hreflang="tr"]').first().boundingBox();
      await page.touchscreen.tap(x + 10, y + 10);
      await page.waitForURL(/\/tr\//);
      assert.ok(Math.abs((await top()) - before) < 30, `from ${before} to ${await top()}`);
      assert.ok(await answer(page).isVisible());
      await page.locator("a.home").evaluate((home) => home.click());
      await page.waitForURL(/index\.html#tr$/);
      assert.equal(await page.locator(":target").getAttribute("lang"), "tr");
    },
    PHONE,
  ));
