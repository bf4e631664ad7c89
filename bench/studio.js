// How long a saved file takes to show, how smooth painting is, and how large an export is.
// The baselines are a file that a bare watcher pushes to a page, and the same strokes with no tool in hand.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { binary, launch, scratch, start, template } from "../web/tests/harness.js";

const [SAVES, SIDE, STROKE] = [30, 500, 300];
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
const serve = (task, folder) => start(task, folder, "--no-open", "--data", scratch(), "--listen", "127.0.0.1:0");
const rank = (all, share) => all.toSorted((one, other) => one - other)[Math.floor(share * (all.length - 1))];

/** Milliseconds from each write until the page has the words that it wrote. */
async function timeSaves(write) {
  const times = [];
  for (let count = 0; count < SAVES; count++) {
    const words = `Take ${count}.`;
    await page.evaluate((words) => {
      window.seen = new Promise((done) => {
        const look = () => document.body.textContent.includes(words) && done(Date.now());
        new MutationObserver(look).observe(document.body, { subtree: true, childList: true, characterData: true });
      });
    }, words);
    await page.waitForTimeout(300 + 7 * count);
    const began = Date.now();
    write(words);
    times.push((await page.evaluate(() => window.seen)) - began);
  }
  return times;
}

const note = join(scratch(), "note");
writeFileSync(note, "");
const watcher = watch(note, () => page.evaluate((text) => document.body.append(text), readFileSync(note, "utf8")));
const bare = await timeSaves((words) => writeFileSync(note, words));
watcher.close();

const school = join(scratch(), "school");
execFileSync(binary, ["new", school, "--from", "after-the-bell"]);
let server = await serve("play", school);
await page.goto(server.url);
while (!(await page.locator(".talk").count())) await page.keyboard.press("Enter", { delay: 300 });
const line = (await page.locator("p.unseen").textContent()).split(": ").at(-1);
const scripts = readdirSync(school, { recursive: true }).filter((path) => path.endsWith(".yarn"));
const script = scripts.map((path) => join(school, path)).find((path) => readFileSync(path, "utf8").includes(line));
const original = readFileSync(script, "utf8");
const saves = await timeSaves((words) => writeFileSync(script, original.replace(line, `${line} ${words}`)));
await server.stop();
console.log("| From saving a file to seeing it | Median | Slowest |\n|---|---|---|");
console.log(`| Baseline: a bare watcher | ${rank(bare, 0.5)} ms | ${rank(bare, 1)} ms |`);
console.log(`| A line of \`after-the-bell\` | ${rank(saves, 0.5)} ms | ${rank(saves, 1)} ms |\n`);

const plain = template("rpg");
writeFileSync(join(plain, "maps/plain.map"), `${SIDE} ${SIDE}\n\n${`${"f".repeat(SIDE)}\n`.repeat(SIDE)}`);
server = await serve("studio", plain);
await page.goto(server.url);
await page.locator(".verdict[data-verdict=proved]").waitFor();
await page.getByRole("button", { name: "Preview", exact: true }).click();
await page.getByLabel("Map to edit").selectOption({ label: "plain" });
await page.getByRole("button", { name: `${SIDE} × ${SIDE}` }).waitFor();

/** The time of each frame of one long stroke, which moves to a new tile in every frame. */
async function stroke(name, tool, tile) {
  await page.locator(".palette button").nth(tile).click();
  await page.getByRole("button", { name: tool }).click();
  const box = await page.locator(".board").boundingBox();
  const middle = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(...middle);
  await page.mouse.down();
  const frames = await page.evaluate(
    async ([[x, y], count]) => {
      const [board, times] = [document.querySelector(".board"), []];
      for (let frame = 0, last = await new Promise(requestAnimationFrame); frame < count; frame++) {
        const at = { clientX: x + 220 * Math.cos(frame / 5), clientY: y + 220 * Math.sin(frame / 7) };
        board.dispatchEvent(new PointerEvent("pointermove", { ...at, buttons: 1, pointerId: 1, bubbles: true }));
        const now = await new Promise(requestAnimationFrame);
        times.push(now - last);
        last = now;
      }
      return times;
    },
    [middle, STROKE],
  );
  await page.mouse.up();
  const rate = (1000 * STROKE) / frames.reduce((sum, time) => sum + time);
  console.log(`| ${name} | ${rate.toFixed(1)} | ${rank(frames, 1).toFixed(0)} ms |`);
}

console.log(`| On a ${SIDE} by ${SIDE} map | Frames a second | Slowest frame |\n|---|---|---|`);
await stroke("Baseline: only the cursor moves", /^Picker/, 0);
await stroke("The brush, with all of the map in view", /^Brush/, 1);
await stroke("A rectangle, with all of it in view", /^Rectangle/, 2);
for (let step = 0; step < 8; step++) await page.getByRole("button", { name: "Zoom in" }).click();
await stroke("The brush, at full size", /^Brush/, 3);
await page.keyboard.press("Control+s");
await page.getByRole("button", { name: "Save", exact: true }).waitFor();
if (new Set(readFileSync(join(plain, "maps/plain.map"), "utf8").slice(9)).size < 5)
  throw new Error("a stroke painted nothing");
await Promise.all([server.stop(), browser.close()]);

const out = join(scratch(), "web");
execFileSync(binary, ["export", "odd-jobs", out]);
const weigh = (paths) => paths.reduce((sum, path) => sum + gzipSync(readFileSync(join(out, path))).length, 0) / 1000;
const client = [...readdirSync(join(out, "client")).map((name) => `client/${name}`), "style.css", "index.html"];
const [engine, rest] = [weigh(["engine.wasm"]), weigh(client)].map(Math.round);
console.log(`\nAn export, gzipped: ${engine} kB of engine and ${rest} kB of client, ${engine + rest} kB in all.`);
