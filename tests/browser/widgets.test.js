// The widgets, in pages that the real binary builds by running the real library.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { build, code, markdown, violations, visit } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */

const OWN_GAMES = `
/// Either player writes X or O in a row of four, and three equal signs side by side win.
#[derive(Clone)]
struct Wild;
impl Game for Wild {
    type Position = [char; 4];
    type Move = (usize, char);
    fn start(&self) -> [char; 4] { ['.'; 4] }
    fn moves(&self, row: &[char; 4]) -> Vec<(usize, char)> {
        if self.result(row) == Value::Loss { return Vec::new(); }
        (0..4).filter(|&at| row[at] == '.').flat_map(|at| [(at, 'X'), (at, 'O')]).collect()
    }
    fn after(&self, row: &[char; 4], &(at, sign): &(usize, char)) -> [char; 4] {
        let mut next = *row;
        next[at] = sign;
        next
    }
    fn result(&self, row: &[char; 4]) -> Value {
        if row.windows(3).any(|three| three == ['X'; 3] || three == ['O'; 3]) { Value::Loss } else { Value::Draw }
    }
}
/// A move eats a square and all to its right. Eating one square alone earns another move.
#[derive(Clone)]
struct Bar;
impl Game for Bar {
    type Position = usize;
    type Move = usize;
    fn start(&self) -> usize { 14 }
    fn moves(&self, left: &usize) -> Vec<usize> { (1..=*left).collect() }
    fn after(&self, _: &usize, square: &usize) -> usize { square - 1 }
    fn moves_again(&self, left: &usize, square: &usize) -> bool { left == square }
}`;

const WIDGETS = {
  noughts: "Mnk::tic_tac_toe().widget()",
  stones: "Stones::taking([1, 2, 3]).forbid_sum(4).widget(13)",
  misere: "Mnk::tic_tac_toe().misere().widget()",
  wide: "Mnk::new(3, 4, 3).widget()",
  stuck: "Stones::taking([2]).stuck_loses().widget(1)",
  wild: "Widget::grid(&Wild, |row| String::from_iter(row), |choice| choice.0 + 1)",
  bar: 'Widget::grid(&Bar, |left| format!("{:.<14}", "#".repeat(*left)), |square| *square)',
  list: `Widget::text(&Bar, |left| format!("<b>'{left}'&amp;</b>"), |square| format!("<i>{square}"))`,
  explorer: "rule_explorer()",
};
const cells = ["use tefter::prelude::*;", OWN_GAMES, ...Object.values(WIDGETS)].map((source) => code(source));
const site = build([markdown("# 1"), ...cells], { languages: ["hr", "tr"], run: true });
const [HR, TR, BOTH] = ["hr", "tr", "hr+tr"].map((folder) => join(site, folder, "lesson.html"));

/** @type {(page: Page, name: keyof typeof WIDGETS) => Locator} */
const widget = (page, name) => page.locator("[data-widget]").nth(Object.keys(WIDGETS).indexOf(name));
/** @type {(game: Locator, name: string | RegExp) => Locator} */
const button = (game, name) => game.getByRole("button", { name });
/** @type {(game: Locator, number: number) => Locator} */
const square = (game, number) => game.locator(".play-board button").nth(number - 1);
/** @type {(game: Locator) => Promise<string>} */
const status = async (game) => (await game.getByRole("status").innerText()).replace(/\s+/g, " ").trim();
/** @type {(game: Locator) => Promise<string>} */
const board = (game) => game.locator(".play-board button").evaluateAll((all) => all.map((it) => it.dataset.sign || ".").join(""));
/** @type {(game: Locator) => Promise<string[]>} */
const hints = (game) => game.locator(".hint").allInnerTexts();
/** @type {(game: Locator) => Promise<unknown>} */
const againstAPerson = (game) => game.locator("select").nth(-2).selectOption({ index: 2 });

/**
 * Stops the page's timers, and gives a function that lets the computer make the move that it is waiting with.
 *
 * @param {Page} page
 */
async function stopTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  return () => page.clock.runFor(600);
}

test("the perfect opponent loses no game of tic-tac-toe, whoever starts", () =>
  visit(HR, async (page) => {
    const endings = await widget(page, "noughts").evaluate((root) => {
      /** @type {(() => void)[]} */
      const waiting = [];
      Object.assign(window, { setTimeout: (/** @type {() => void} */ answer) => waiting.push(answer) });
      const [undo] = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".widget-row button"));
      const seen = new Set();
      const tryEveryMove = () => {
        waiting.pop()?.();
        const free = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll('.play-board [aria-disabled="false"]'));
        if (free.length === 0) seen.add(root.querySelector("strong")?.textContent);
        for (const choice of free) {
          choice.click();
          tryEveryMove();
          undo.click();
        }
      };
      tryEveryMove();
      const starter = [...root.querySelectorAll("select")].at(-1);
      Object.assign(starter ?? {}, { selectedIndex: 1 });
      starter?.dispatchEvent(new Event("change"));
      tryEveryMove();
      return [...seen].sort();
    });
    assert.deepEqual(endings, ["Igra je završila neriješeno.", "Pobijedilo je računalo."]);
  }));

test("the table has all 5478 positions of tic-tac-toe, and its 958 endings", () =>
  visit(HR, async (page) => {
    const game = widget(page, "noughts");
    await againstAPerson(game);
    const counts = await game.evaluate((root) => {
      const squares = [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".play-board button"))];
      const [undo] = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".widget-row button"));
      const seen = new Map();
      const walk = () => {
        const key = squares.map((it) => it.dataset.sign).join();
        if (seen.has(key)) return;
        seen.set(key, root.querySelector("strong")?.textContent);
        for (const choice of squares.filter((it) => it.ariaDisabled === "false")) {
          choice.click();
          walk();
          undo.click();
        }
      };
      // Moving the focus would lay the page out at each of some 16,000 moves.
      for (const it of squares) it.focus = () => {};
      walk();
      const endings = ["Pobijedio je prvi igrač.", "Pobijedio je drugi igrač.", "Igra je završila neriješeno."];
      return [seen.size, ...endings.map((ending) => [...seen.values()].filter((said) => said === ending).length)];
    });
    assert.deepEqual(counts, [5478, 626, 316, 16]);
  }));

test("two people play tic-tac-toe by keyboard, with hints and undo", () =>
  visit(HR, async (page) => {
    const game = widget(page, "noughts");
    const press = async (/** @type {string} */ keys) => {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    };
    await againstAPerson(game);
    await square(game, 1).focus();
    await press("ArrowUp ArrowLeft Enter Enter Tab Tab Tab Space");
    assert.equal(await status(game), "Potez prvog igrača: polje 1 (X). Na potezu je drugi igrač (O).");
    // Only the centre answers a corner.
    assert.deepEqual(await hints(game), ["▼6", "▼6", "▼6", "=", "▼6", "▼6", "▼6", "▼6"]);
    assert.ok(await button(game, "polje 2, prazno, poraz nakon 6 poteza").isEnabled());

    await press("Shift+Tab Shift+Tab Shift+Tab ArrowDown Space ArrowRight Space End Space ArrowDown Space");
    assert.equal(await board(game), "X..OXO..X");
    assert.equal(await status(game), "Potez prvog igrača: polje 9 (X). Niz: 1, 5, 9. Tko složi niz, pobjeđuje. Pobijedio je prvi igrač.");
    await press("Home Space");
    assert.equal(await board(game), "X..OXO..X");
    await press("Tab Enter");
    assert.equal(await board(game), "X..OXO...");
    assert.ok(await button(game, "polje 9, prazno, pobjeda nakon 1 poteza").isEnabled());
    await press("Tab Enter");
    assert.equal(await board(game), ".........");
    assert.equal(await board(widget(page, "misere")), ".........");
  }));

test("a finger beats the perfect opponent from 13 stones by leaving multiples of five", () =>
  visit(
    TR,
    async (page) => {
      const [game, answer] = [widget(page, "stones"), await stopTime(page)];
      await game.getByLabel("Hamleleri değerlendir").tap();
      assert.deepEqual((await hints(game)).map((hint) => hint[0]), ["▼", "▼", "▲"]);
      await button(game, /^3 taş/).tap();
      assert.equal(await status(game), "Kümede 10 taş var. Senin hamlen: 3 taş. Sıra bilgisayarda.");
      await button(game, "Geri al").tap();
      await answer();
      assert.equal(await status(game), "Kümede 13 taş var. Sıra sende.");

      while ((await status(game)).endsWith("Sıra sende.")) {
        await game.locator(".play-moves button:has(.win)").first().tap();
        await answer();
      }
      assert.match(await status(game), /Sen kazandın!$/);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    },
    { hasTouch: true, viewport: { width: 360, height: 740 } },
  ));

test("a forbidden take cannot be made, and a player who is stuck is told so", () =>
  visit(HR, async (page) => {
    const game = widget(page, "stones");
    await againstAPerson(game);
    await button(game, "1 kamenčić").click();
    await button(game, "3 kamenčića").click({ force: true });
    assert.match(await status(game), /^Na hrpi je 12 kamenčića\. .* drugi igrač\.$/);
    for (const take of [2, 3, 3, 3]) await button(game, `${take} kamenčića`).click();
    assert.match(await status(game), /^Na hrpi je 1 kamenčić\. .* Nema dopuštenog poteza\. Tko ne može odigrati potez, gubi\. Pobijedio je prvi igrač\.$/);
    assert.equal(await game.locator(".play-pile span:not(.gone)").count(), 1);
    assert.match(await status(widget(page, "stuck")), /Pobijedilo je računalo\.$/);
  }));

test("the random opponent makes the mistakes that the perfect one avoids", () =>
  visit(HR, async (page) => {
    const [game, answer] = [widget(page, "noughts"), await stopTime(page)];
    await page.evaluate(() => void (Math.random = () => 0));
    for (const [opponent, expected] of [["nepogrešivo računalo", "X...O...."], ["nasumično računalo", "XO......."]]) {
      await button(game, "Nova igra").click();
      await game.getByLabel("Protivnik").selectOption(opponent);
      await square(game, 1).click();
      await square(game, 9).click({ force: true });
      await answer();
      assert.equal(await board(game), expected);
    }
    for (const number of [4, 7]) {
      await square(game, number).click();
      await answer();
    }
    assert.match(await status(game), /Pobjeda je tvoja!$/);
  }));

test("other boards have their own values: only the centre draws in misère play, and the starter wins 3,4,3", () =>
  visit(HR, async (page) => {
    const [misere, wide, answer] = [widget(page, "misere"), widget(page, "wide"), await stopTime(page)];
    await misere.getByRole("checkbox").check();
    assert.equal((await hints(misere)).map((hint) => hint[0]).join(""), "▼▼▼▼=▼▼▼▼");
    await wide.getByLabel("Tko počinje").selectOption("računalo");
    await answer();
    while ((await status(wide)).endsWith("Ti si na potezu (O).")) {
      await wide.locator('.play-board [aria-disabled="false"]').first().click();
      await answer();
    }
    assert.match(await status(wide), /Pobijedilo je računalo\.$/);
  }));

test("a teacher's own games are played with a choice of sign, a second move and text that stays text", () =>
  visit(HR, async (page) => {
    const [wild, bar, list] = [widget(page, "wild"), widget(page, "bar"), widget(page, "list")];
    for (const game of [wild, bar, list]) await againstAPerson(game);
    for (const [number, sign] of /** @type {const} */ ([[1, "O"], [2, "X"], [3, "X"], [4, "X"]])) {
      await wild.getByLabel("Znak").selectOption(sign);
      await square(wild, number).click();
    }
    assert.equal(await board(wild), "OXXX");
    assert.match(await status(wild), /Pobijedio je drugi igrač\.$/);

    await square(bar, 14).click();
    assert.equal(await status(bar), "Potez prvog igrača: polje 14. Na potezu je prvi igrač.");
    await square(bar, 2).click();
    assert.equal(await board(bar), "#.............");
    await square(bar, 1).click();
    assert.match(await status(bar), /Pobijedio je prvi igrač\.$/);

    await button(list, "<i>3").press("Enter");
    assert.match(await status(list), /^<b>'2'&amp;<\/b> Potez prvog igrača: <i>3\./);
    assert.equal(await list.locator(".play-moves").getByRole("button").count(), 2);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    assert.match(await status(list), /Pobijedio je drugi igrač\.$/);
  }));

test("the explorer follows the takes, the restriction and the ending", () =>
  visit(HR, async (page) => {
    const explorer = widget(page, "explorer");
    const losing = async () => (await explorer.locator(".losing").allInnerTexts()).slice(0, 5).join(" ");
    const take = (/** @type {number} */ n) => explorer.getByRole("checkbox", { name: String(n), exact: true });
    assert.match(await status(explorer), /1, 3 ili 4 .* Period: 7 Pretperiod: 0 .* ostatak 0 ili 2\.$/);
    assert.equal(await losing(), "0 2 7 9 14");
    await explorer.getByLabel("Zabrana").selectOption("zbroj dvaju poteza 5");
    assert.match(await status(explorer), /ne smije biti 5\..* Period: 8 /);
    assert.equal(await losing(), "0 2 8 10 16");
    await explorer.getByLabel("Zabrana").selectOption("zbroj dvaju poteza 12");
    assert.match(await status(explorer), /ništa ne mijenja\. Period: 7 /);

    for (const n of [1, 3, 4]) await take(n).uncheck();
    assert.equal(await status(explorer), "Odaberi barem jedan broj.");
    // With one take that may not be repeated, the starter makes the only move from 6 stones on.
    await take(6).press("Space");
    await explorer.getByLabel("Zabrana").selectOption({ index: 1 });
    assert.match(await status(explorer), /Period: 1 Pretperiod: 6 /);
    await explorer.getByLabel("Kraj igre").selectOption({ index: 1 });
    assert.equal(await losing(), "6 7 8 9 10");
    await explorer.getByLabel("Kraj igre").selectOption({ index: 2 });
    assert.equal(await losing(), "1 2 3 4 5");
    assert.equal(await explorer.locator(".preperiod").count(), 7);
  }));

test("the explorer opens on the lesson's rule, also where its controls cannot express it", () => {
  const rules = ["Stones::taking([1, 3, 4]).misere()", "Stones::taking([50])"];
  const sources = ["use tefter::prelude::*;", ...rules.map((rule) => `rule_explorer().starting_with(&${rule})`)];
  const own = build([markdown("# 1"), ...sources.map((source) => code(source))], { languages: ["hr"], run: true });
  return visit(join(own, "hr", "lesson.html"), async (page) => {
    const [misere, fifties] = [0, 1].map((index) => page.locator("[data-widget]").nth(index));
    assert.match(await status(misere), /pobjeđuje\. Period: 7 .* ostatak 1 ili 3\.$/);
    assert.equal(await misere.getByLabel("Kraj igre").inputValue(), "tko nema poteza, pobjeđuje");

    assert.match(await status(fifties), /s hrpe 50 kamenčića\. .* Period: 100 /);
    assert.deepEqual((await fifties.locator(".losing").allInnerTexts()).slice(48, 52), ["48", "49", "100", "101"]);
    assert.ok(await fifties.getByLabel("Zabrana").isHidden());
    assert.deepEqual(await violations(page), []);
    await fifties.getByLabel("Pravilo ove lekcije").uncheck();
    assert.match(await status(fifties), /1, 3 ili 4 .* Period: 7 /);
    assert.ok(await fifties.getByLabel("Zabrana").isVisible());
  });
});

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  test(`side by side, each widget has its own game and language, and axe finds nothing in ${colorScheme}`, () =>
    visit(
      BOTH,
      async (page) => {
        const [left, right] = [0, 1].map((index) => page.locator("[data-widget]").nth(index));
        await page.locator(".widget-row > .widget-check").evaluateAll((all) => all.forEach((it) => /** @type {HTMLElement} */ (it).click()));
        await againstAPerson(right);
        for (const number of [1, 4, 2, 5, 3]) await square(right, number).click();
        assert.match(await status(right), /Birinci oyuncu kazandı\.$/);
        assert.equal(await status(left), "Ti si na potezu (X).");
        assert.equal(await page.locator("[data-widget] [id]").count(), 0);
        assert.deepEqual(await violations(page), []);
      },
      { colorScheme },
    ));
}

test("paper and a browser without scripts show the rules and the first position", async () => {
  /** @type {(page: Page) => Promise<boolean[]>} */
  const shown = (page) =>
    Promise.all([".widget-rules", "svg", ".widget-remark", ".play-board"].map((part) => widget(page, "noughts").locator(`${part}:visible`).first().isVisible()));
  await visit(HR, async (page) => {
    assert.deepEqual(await shown(page), [true, false, false, true]);
    await page.emulateMedia({ media: "print" });
    assert.deepEqual(await shown(page), [true, true, false, false]);
    const printed = await widget(page, "explorer").innerText();
    assert.match(printed, /^Igrač na potezu uzima s hrpe 1, 3 ili 4 [^]*Pretperiod: 0/);
  });
  await visit(HR, async (page) => assert.deepEqual(await shown(page), [true, true, true, false]), { javaScriptEnabled: false });
});

test("all these widgets together leave a page under 400 KB", () => {
  assert.ok(statSync(HR).size <= 400_000, `${statSync(HR).size} bytes`);
});
