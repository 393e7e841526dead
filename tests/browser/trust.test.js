// A notebook that is not run, and not trusted, gets no script into its page.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { build, code, markdown, visit } from "./support.js";

/** A script that leaves its name in the page's title. */
const mark = (/** @type {string} */ name) => `document.title+='+${name}'`;

const drawing = '<svg viewBox="0 0 10 10" width="40"><circle cx="5" cy="5" r="5" fill="red"/></svg>';
const cells = [
  markdown(`# Title\n\n<script>${mark("markdown")}</script>\n\n$\\frac{1}{2}$`),
  markdown(`<img src="data:," onerror="${mark("image")}"> <a href="javascript:void(${mark("link")})">press</a>`),
  { cell_type: "raw", metadata: { format: "text/html" }, source: `<script>${mark("raw")}</script>` },
  code("a", { "text/html": `<script>${mark("html")}</script>${drawing}` }),
  code("b", { "text/html": `<svg><script>${mark("svg")}</script></svg>` }),
  code("c", { "text/html": `<iframe srcdoc="<script>parent.${mark("frame")}</script>"></iframe>` }),
  code("d", { "text/markdown": `<script>${mark("output")}</script>` }),
  code(`"</code><script>${mark("source")}</script>"`, { "text/plain": `<script>${mark("text")}</script>` }),
  code("e", { "image/svg+xml": `<svg width="30" height="20"><script>${mark("picture")}</script></svg>` }),
];

/** @param {import("playwright-core").Page} page */
async function scriptsThatRan(page) {
  await page.locator("main").getByText("press").click();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  return (await page.title()).split("+").slice(1).sort();
}

test("with --trust the scripts of HTML run, but never those of text or pictures", () =>
  visit(join(build(cells, { flags: ["--trust"] }), "lesson.html"), async (page) => {
    assert.deepEqual(await scriptsThatRan(page), ["frame", "html", "image", "link", "markdown", "output", "raw", "svg"]);
  }));

test("without it none runs, and drawings and maths still show", () =>
  visit(join(build(cells), "lesson.html"), async (page) => {
    assert.deepEqual(await scriptsThatRan(page), []);
    assert.equal((await page.locator("main circle").boundingBox())?.width, 40);
    assert.equal((await page.locator(".output > img").boundingBox())?.width, 30);
    const [above, below] = await Promise.all((await page.locator("mfrac mn").all()).map((part) => part.boundingBox()));
    assert.ok(above && below && above.y < below.y);
  }));

test("without it nothing is fetched, not even a file beside the page", () => {
  const html = [
    "<style>@import 'a.css'; p { background: url(b.png) }</style>",
    '<link rel="stylesheet" href="c.css"><meta http-equiv="refresh" content="0; url=d.html">',
    '<p style="background: url(e.png)">e</p><p style="background: \\75rl(f.png)">f</p>',
    "<p style=\"background: image-set('g.png' 1x)\">g</p>",
    '<svg><image href="h.png" width="9" height="9"/><use href="i.svg#a"/><rect mask="url(j.svg#a)"/></svg>',
    '<video poster="k.png" src="l.mp4"></video><object data="m.svg"></object><img srcset="n.png">',
    '<table background="o.png"><tr><td>o</td></tr></table>',
  ];
  return visit(join(build([code("a", { "text/html": html.join("") })]), "lesson.html"), async (page) => {
    /** @type {string[]} */
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.reload({ waitUntil: "networkidle" });
    assert.deepEqual(requests, [page.url()]);
  });
});
