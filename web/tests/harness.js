import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const binary = process.env.TALEWRIGHT ?? join(root, "target/debug/talewright");

export const scratch = () => mkdtempSync(join(tmpdir(), "talewright-"));

/** `SHOTS` names a folder for screenshots. */
export const shoot = (page, name) =>
  process.env.SHOTS && page.screenshot({ path: join(process.env.SHOTS, `${name}.png`) });

/** With no Chromium on PATH, Playwright uses the one that it installed. */
export function launch() {
  const folders = process.env.PATH.split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? found });
}

/** Runs the real binary, and resolves once it has printed its address. */
export async function start(...args) {
  const child = spawn(binary, args, { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  for await (const line of createInterface({ input: child.stdout })) {
    const url = new URL(line.match(/http:\S+/)[0]);
    return { url: url.href, host: url.host, stop: () => child.kill() && exited, signal: (name) => child.kill(name) };
  }
  throw new Error(`talewright ${args.join(" ")} did not start`);
}

/** Runs a server on a free port until the test ends. `restart` keeps its address and its data. */
export async function host(t, words, flags = []) {
  const own = [...words, ...(words[0] === "serve" ? [] : ["--no-open"]), "--data", scratch(), "--listen"];
  let server = await start(...own, "127.0.0.1:0", ...flags);
  t.after(() => server.stop());
  const restart = async (watching = [], newFlags = flags) => {
    const banners = watching.map((page) => page.getByText("cannot be reached"));
    await server.stop();
    for (const banner of banners) await banner.waitFor();
    server = await start(...own, server.host, ...newFlags);
    for (const banner of banners) await banner.waitFor({ state: "hidden" });
  };
  return { url: server.url, restart, signal: (name) => server.signal(name) };
}

export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

let sharedBrowser;
export const closeBrowser = async () => (await sharedBrowser)?.close();

/**
 * Opens an address in a new window, which has cookies of its own. `scripts` run before the page's. The test fails on
 * a script error, a request to another site, or an error status that is not among `statuses`.
 */
export async function visit(t, url, { scripts = [], statuses = [], ...options } = {}) {
  sharedBrowser ??= launch();
  const context = await (await sharedBrowser).newContext(options);
  const [page, faults, { origin }] = [await context.newPage(), [], new URL(url)];
  page.setDefaultTimeout(30_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (sent) => /^http/.test(sent.url()) && !sent.url().startsWith(origin) && faults.push(sent.url()));
  page.on("response", (got) => got.status() >= 400 && !statuses.includes(got.status()) && faults.push(got.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  for (const script of scripts) await page.addInitScript(script);
  await page.goto(url);
  return page;
}

/** Runs `play` with these words, and opens its page. */
export const play = async (t, words, options) => visit(t, (await host(t, ["play", ...words])).url, options);

export const press = (page, name) =>
  page
    .getByRole("button", { name, exact: typeof name === "string" })
    .last()
    .click();

/** Does something over and over until a thing is on the screen. */
export async function until(page, selector, act) {
  for (const end = Date.now() + 60_000; !(await page.locator(selector).first().isVisible()); ) {
    assert.ok(Date.now() < end, `never came to ${selector}`);
    await act();
    await page.waitForTimeout(30);
  }
}

/** A fresh copy of one of the games that `new` writes. */
export function template(name) {
  const folder = join(scratch(), name);
  execFileSync(binary, ["new", folder, "--template", name]);
  return folder;
}

/** The commands of a playthrough, less those that it expects to be refused. `game` is a bundled one, or a folder. */
export function commands(game, name) {
  const text = readFileSync(resolve(root, "games", game, "tests", `${name}.play`), "utf8");
  const lines = text.replace(/@refused\n.*\n/g, "").split("\n");
  return lines.filter((line) => /^[a-z]/.test(line));
}

/** A playthrough for `--from`, which stops before the first line that is `next`. */
export function opening(game, name, next) {
  const lines = readFileSync(join(root, "games", game, "tests", `${name}.play`), "utf8").split(/\r?\n/);
  assert.ok(lines.includes(next), `${name}.play has no ${next}`);
  const path = join(scratch(), "opening.play");
  writeFileSync(path, lines.slice(0, lines.indexOf(next)).join("\n"));
  return path;
}

export const button = (page, command, within = ".list") =>
  page.locator(`${within} form:has(input[name=command][value="${command}"]) button`).first();

export async function click(page, target) {
  await Promise.all([page.waitForEvent("load"), target.click()]);
}

export async function savedGame(page) {
  const response = await page.context().request.get(new URL("save", page.url()).href);
  return response.json();
}

export const turns = async (page) => (await savedGame(page)).zones.story.ticks;

const WAYS = { N: ["north", 0, -1], E: ["east", 1, 0], S: ["south", 0, 1], W: ["west", -1, 0] };

/** The steps of the shortest way through a maze that does not wrap, each with whether a monster waits there. */
export function route(...flags) {
  const shown = execFileSync(binary, ["gen", "dungeon-master", "--json", ...flags], { maxBuffer: 1 << 26 });
  const { cells, columns, start, end } = JSON.parse(shown);
  const paths = new Map([[String(start), { at: start }]]);
  for (const before of paths.values()) {
    for (const [heading, across, down] of [...cells[before.at[1] * columns + before.at[0]].exits].map((e) => WAYS[e])) {
      const at = [before.at[0] + across, before.at[1] + down];
      if (!paths.has(String(at))) paths.set(String(at), { at, heading, before, ...cells[at[1] * columns + at[0]] });
    }
  }
  const steps = [];
  for (let step = paths.get(String(end)); step.before; step = step.before) steps.push(step);
  return steps.reverse();
}

/** Does as the cue says. It runs in the page, where a slow machine cannot come between the sight and the key. */
export const meetCue = (page) =>
  page.evaluate(async () => {
    const cue = document.querySelector(".cue");
    if (!cue) return "gone";
    const key = (type, code) => dispatchEvent(new KeyboardEvent(type, { code }));
    const tap = (code) => [key("keydown", code), key("keyup", code)];
    const frame = () => new Promise(requestAnimationFrame);
    const { kind } = cue.dataset;
    if (kind === "hold") key("keydown", "Enter");
    if (kind === "press" || kind === "hold") {
      while (cue.isConnected && cue.dataset.state === "") await frame();
      if (kind === "press") key("keydown", "Enter");
      key("keyup", "Enter");
    }
    const codes = { north: "ArrowUp", south: "ArrowDown", west: "ArrowLeft", east: "ArrowRight" };
    for (const arrow of cue.querySelectorAll("[data-heading]")) tap(codes[arrow.dataset.heading]);
    while (cue.isConnected && !["good", "bad"].includes(cue.dataset.state)) {
      if (kind === "mash") tap("Enter");
      await frame();
    }
    const { state } = cue.dataset;
    while (cue.isConnected) await frame();
    return state;
  });

/** Runs in a page before its own scripts, for a test that is not about timed actions, each of which takes seconds. */
export const turnOffTiming = () => localStorage.setItem("talewright:timed", "false");

/** Takes the first order and hurries the text, until a thing is on the screen. */
export const fightOn = (page, selector) =>
  until(page, selector, async () => {
    // The key is pressed in the page, where nothing can appear between the look and the press.
    await page.evaluate((selector) => {
      if (document.querySelector(`.cue, ${selector}`)) return;
      for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code: "Enter" }));
    }, selector);
    await meetCue(page);
  });

/** Fails if axe finds a fault of accessibility in what the page shows now. */
export async function audit(page, within = "html") {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  // Words that are still fading in would be judged too faint.
  await page.evaluate(() => {
    for (const one of document.getAnimations()) if (one.effect.getTiming().iterations !== Infinity) one.finish();
  });
  const { violations } = await page.evaluate(
    (within) => window.axe.run(within, { iframes: false, resultTypes: ["violations"] }),
    within,
  );
  const places = ({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`);
  assert.deepEqual(violations.flatMap(places), []);
}

/** A plain static server. Its front page holds the export in a frame, at a path some folders down. */
export async function shelve(game, query = "") {
  const [out, prefix] = [join(scratch(), "web"), "/deep/down/"];
  execFileSync(binary, ["export", game, out], { stdio: "ignore" });
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const path = join(out, pathname.slice(prefix.length));
    const send = (type, body) => response.writeHead(200, { "content-type": type }).end(body);
    const frame = `<iframe src="${prefix}index.html${query}" style="border:0;width:100vw;height:100vh;display:block">`;
    if (pathname === "/")
      send("text/html", `<!doctype html><link rel="icon" href="data:,"><body style="margin:0">${frame}</iframe>`);
    else if (!pathname.startsWith(prefix) || !existsSync(path)) response.writeHead(404).end();
    else send(types[extname(path)] ?? "application/octet-stream", readFileSync(path));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, out, stop: () => server.close().closeAllConnections() };
}

/** Runs in a page before its own scripts. It gives `tap.scene`, and `tap.worker` for an export's engine. */
export function tapWire() {
  const tap = {};
  window.tap = tap;
  const hear = (update) => update.kind === "scene" && Object.assign(tap, { scene: update });
  window.Worker = class extends Worker {
    constructor(address, options) {
      super(address, options);
      if (String(address).includes("worker-")) tap.worker ??= this;
      this.addEventListener("message", ({ data }) => Array.isArray(data.answer) && data.answer.forEach(hear));
    }
  };
}
