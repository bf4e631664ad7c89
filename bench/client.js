// Frames a second in headless Chromium while a player walks a large maze or map, and the bytes of the first load.
// The baseline is a page that only fills a canvas of the same size.

import { launch, route, scratch, start } from "../web/tests/harness.js";
import { crowdedGame } from "./throng.js";

const FLAGS = ["-mr", "200", "-mc", "200", "--seed", "1"];
const KEYS = { north: "ArrowUp", east: "ArrowRight", south: "ArrowDown", west: "ArrowLeft" };
const SECONDS = 10;
const mazeRoute = route(...FLAGS).slice(0, SECONDS * 6);

const countFrames = (page) =>
  page.evaluate(async (seconds) => {
    const [end, frame] = [performance.now() + 1000 * seconds, () => new Promise(requestAnimationFrame)];
    let frames = 0;
    for (; performance.now() < end; frames++) await frame();
    return frames / seconds;
  }, SECONDS);

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await page.setContent(`<canvas width="850" height="750"></canvas><script>
  const pen = document.querySelector("canvas").getContext("2d");
  const fill = (time) => { pen.fillStyle = "hsl(" + time + " 50% 50%)"; pen.fillRect(0, 0, 850, 750); requestAnimationFrame(fill); };
  fill(0);</script>`);
const baseline = await countFrames(page);
console.log(`| Page | Frames a second | Against the baseline | First load |\n|---|---|---|---|`);
console.log(`| Baseline: fill a canvas | ${baseline.toFixed(1)} | 1.00 | |`);

const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

async function walkMaze() {
  for (const { heading, monster } of mazeRoute) {
    if (monster) break;
    await page.keyboard.press(KEYS[heading]);
    await pause(150);
  }
}

async function paceUpAndDown() {
  for (let leg = 0; leg < SECONDS; leg++) {
    await page.keyboard.press(leg % 2 ? KEYS.west : KEYS.east, { delay: 950 });
  }
}

for (const [name, game, walk] of [
  ["Walking a 200 by 200 maze", ["dungeon-master", ...FLAGS], walkMaze],
  ["The same, with every cell shown", ["dungeon-master", ...FLAGS, "--debug"], walkMaze],
  ["Walking a 500 by 500 map of four full layers, among 200 wanderers", [crowdedGame()], paceUpAndDown],
]) {
  const server = await start("play", ...game, "--no-open", "--data", scratch());
  const network = await page.context().newCDPSession(page);
  let bytes = 0;
  network.on("Network.loadingFinished", (loaded) => {
    bytes += loaded.encodedDataLength;
  });
  await network.send("Network.enable");
  await network.send("Network.clearBrowserCache");
  await page.goto(server.url);
  await page.locator("canvas:not(.minimap)").waitFor();
  await page.keyboard.press("Shift");
  await page.waitForLoadState("networkidle");

  const [frames] = await Promise.all([countFrames(page), walk()]);
  console.log(
    `| ${name} | ${frames.toFixed(1)} | ${(frames / baseline).toFixed(2)} | ${Math.round(bytes / 1000)} kB |`,
  );
  await Promise.all([network.detach(), server.stop()]);
}
await browser.close();
