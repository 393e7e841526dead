// JupyterLab itself, with the `tefter` kernel. It needs `jupyter` on PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { REPORTS, TEFTER, scratchFolder, withServer } from "./support.js";

test("JupyterLab runs all the cells of a lesson and shows its plot", async () => {
  const folder = scratchFolder();
  const notebook = JSON.parse(readFileSync(join(REPORTS, "../notebooks/stones-third-game.ipynb"), "utf8"));
  const code = notebook.cells.filter((/** @type {{cell_type: string}} */ cell) => cell.cell_type === "code");
  for (const cell of code) {
    Object.assign(cell, { outputs: [], execution_count: null });
  }
  writeFileSync(join(folder, "lesson.ipynb"), JSON.stringify(notebook));
  copyFileSync(join(REPORTS, "../notebooks/evcxr.toml"), join(folder, "evcxr.toml"));
  for (const name of ["JUPYTER_DATA_DIR", "JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR"]) {
    process.env[name] = join(folder, `.${name}`);
  }
  execFileSync(TEFTER(), ["kernel", "install"], { stdio: "pipe" });

  const settings = [
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    "--expose-app-in-browser",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
  ];
  await withServer(["jupyter", "lab", ...settings], folder, async (page, address) => {
    await page.setViewportSize({ width: 1280, height: 16000 });
    await page.goto(address.replace("/lab?", "/lab/tree/lesson.ipynb?"));
    await page.getByText("Rust (Tefter) | Idle").waitFor();
    await page.getByRole("menuitem", { name: "Run", exact: true }).click();
    await page.getByRole("menu").getByText("Run All Cells", { exact: true }).click();
    await page.getByText(`[${code.length}]:`, { exact: true }).first().waitFor();
    // Of the library's pictures, only those that plotters draws have polylines.
    assert.ok(await page.locator(".jp-OutputArea svg:has(polyline)").first().isVisible());
    assert.equal(await page.locator('[data-mime-type="application/vnd.jupyter.stderr"]').count(), 0);
  });
});
