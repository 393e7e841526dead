// `tefter serve` with a page open: a save reloads it in place, and a failure shows over it.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { TEFTER, scratchFolder, withServer } from "./support.js";

test("a save reloads the page where it was, and a failure leaves it readable", async () => {
  const folder = scratchFolder();
  /** @param {string} expression */
  const save = (expression) => {
    const prose = "// A paragraph.\n//\n".repeat(150);
    const header = "// ---\n// jupyter:\n//   tefter: {}\n// ---\n";
    writeFileSync(join(folder, "a.rs"), `${header}\n// %% [markdown]\n${prose}// Sum: {eval}\`${expression}\`\n`);
  };
  save("1000 + 1");
  await withServer([TEFTER(), "serve", "--port", "0"], folder, async (page, address) => {
    await page.goto(address);
    await page.getByText("Sum: 1001").waitFor();
    await page.evaluate(() => scrollTo({ top: 1500, behavior: "instant" }));

    save("1000 + nope");
    await page.getByRole("alert").filter({ hasText: "cannot find value `nope`" }).waitFor();
    assert.equal(await page.getByText("Sum: 1001").count(), 1);

    save("1000 + 2");
    await page.getByText("Sum: 1002").waitFor();
    await page.waitForFunction(() => scrollY === 1500);
    assert.equal(await page.getByRole("alert").count(), 0);
  });
});
