import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { audit, binary, closeBrowser, host, press, root, scratch, shoot, visit } from "./harness.js";

after(closeBrowser);

const clock = (tickMs) => ["--tick-ms", String(tickMs)];
const serve = (t, game, tickMs) => host(t, ["serve", game], clock(tickMs));
const open = (t, url) => visit(t, url, { viewport: { width: 1200, height: 800 } });

const logged = (page, text) => page.getByRole("log").getByText(text).last().waitFor();
const arrived = (page, place, at = " ") => page.locator(`.realm[data-place="${place}"][data-at*="${at}"]`).waitFor();
const held = (page, item, count) => page.locator(`.pack [data-item="${item}"][data-count="${count}"]`).waitFor();

async function say(page, text) {
  await page.getByLabel("Say", { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

async function sign(page, action, name) {
  await page.getByRole("dialog").getByLabel("Name").fill(name);
  await page.getByLabel("Password").fill("correct horse");
  await audit(page);
  await page.locator("dialog form").getByRole("button", { name: action }).click();
  await page.getByRole("banner").getByRole("button", { name }).waitFor();
}

/** It counts from the middle of the picture, where the player is unless the map's edge is near. */
async function clickBeside(page, across, down) {
  const { x, y, width, height } = await page.locator(".glass").boundingBox();
  await page.mouse.click(x + width * (0.5 + across / 20), y + height * (0.5 + down / 15));
}

async function buyLamb(page) {
  await say(page, "/go farm");
  await arrived(page, "farm");
  await say(page, "Hi");
  await press(page, "buy sheep");
  await logged(page, "for 50 coins?");
  await press(page, "yes");
  await logged(page, "Her name's Mary");
}

test("two players meet, and one buys, fattens, sells and defends a lamb", async (t) => {
  const game = join(scratch(), "shepherd");
  cpSync(join(root, "games/shepherd"), game, { recursive: true });
  writeFileSync(
    join(game, "train.xml"),
    '<game><action id="train" if="has(knife)"/><event id="trained" action="train"><earn xp="10600"/></event></game>',
  );
  // One wolf, since a pack kills a lamb however strong its owner is.
  const plains = join(game, "maps/plains.tmx");
  writeFileSync(plains, readFileSync(plains, "utf8").replace(/<object [^>]*name="wolf" x="(?!704")[^>]*>/g, ""));
  const server = await serve(t, game, 20);
  const [ada, guest] = [await open(t, server.url), await open(t, server.url)];
  await shoot(ada, "online-title");
  await audit(ada);
  await press(ada, "Register");
  await sign(ada, "Register", "Ada");
  await press(ada, "Play as Ada");
  await press(guest, "Play as a guest");
  for (const page of [ada, guest]) await arrived(page, "village", "14 14");

  await clickBeside(ada, 2, 0);
  await arrived(ada, "village", "16 14");
  const blueDots = () => {
    const canvas = document.querySelector(".chart canvas");
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    return pixels.includes(0xffffc16f);
  };
  for (const page of [ada, guest]) await page.waitForFunction(blueDots);
  await say(guest, "<b>Hello</b> Ada!");
  await logged(ada, "Guest 2: <b>Hello</b> Ada!");
  await say(ada, "Good morning. I am off to buy a lamb.");
  await logged(guest, "Ada: Good morning");
  await shoot(guest, "online-village");
  await guest.close();

  await buyLamb(ada);
  await held(ada, "coin", 50);
  await ada.getByText("Little Bo").waitFor();
  await shoot(ada, "online-farm");
  await audit(ada);
  for (const name of ["Ada", "Achievements"]) await press(ada, name);
  await audit(ada);
  await press(ada, "Close");
  await say(ada, "/walk 23 18");
  await arrived(ada, "farm", "23 18");
  await server.restart([ada], clock(1));
  await ada.getByText("as fat as a sheep can be").waitFor({ timeout: 120_000 });
  await server.restart([ada], clock(20));
  await arrived(ada, "farm", "23 18");
  await shoot(ada, "online-fat");

  await say(ada, "/go village");
  await arrived(ada, "village");
  await say(ada, "/talk buyer");
  await press(ada, "sell sheep");
  await press(ada, "yes");
  await held(ada, "coin", 200);
  await ada.keyboard.press("Enter");
  await ada.keyboard.type("thank you\n");
  await logged(ada, "Ada: thank you");
  await say(ada, "/talk smith");
  await press(ada, "weapons");
  await ada.locator('[data-command^="buy knife"]').click();
  await shoot(ada, "online-shop");
  await audit(ada);
  await ada.keyboard.press("Escape");
  await ada.locator(".shop").waitFor({ state: "hidden" });
  await ada.locator('.pack [data-item="knife"]').dragTo(ada.locator('[data-slot="right hand"]'));
  await ada.getByText("ATK 5").waitFor();

  await press(ada, "train");
  for (const part of [".stats", ".fanfare"]) await ada.locator(part).getByText("Level 10").waitFor();
  await buyLamb(ada);
  await say(ada, "/go plains");
  await arrived(ada, "plains");
  await say(ada, "/walk 24 23");
  await arrived(ada, "plains", "24 23");
  for (let tries = 0; !(await ada.getByText("Not This One").isVisible()); tries++) {
    assert.ok(tries < 100, "the wolf was never killed");
    await say(ada, "/attack wolf");
    await ada.waitForTimeout(200);
    if (tries === 3) await shoot(ada, "online-wolf");
  }
  await say(ada, "/go farm");
  await arrived(ada, "farm");
  await say(ada, "/talk farmer");
  await press(ada, "buy sheep");
  await logged(ada, "One at a time");
});

test("with 150 ms of delay each way, a held key walks at once and never jumps", async (t) => {
  const url = new URL((await serve(t, "shepherd", 100)).url);
  const port = Number(url.port);
  const proxy = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.setNoDelay().on("data", (bytes) => setTimeout(() => to.write(bytes), 150));
      from.on("close", () => setTimeout(() => to.destroy(), 160)).on("error", () => {});
    }
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  t.after(() => void proxy.close());
  url.port = proxy.address().port;
  const page = await open(t, url.href);
  await press(page, "Play as a guest");
  await arrived(page, "village", "14 14");

  await page.evaluate(() => {
    window.path = [];
    const sample = (time) => {
      window.path.push([time, Number(document.querySelector(".realm").dataset.at.split(" ")[0])]);
      requestAnimationFrame(sample);
    };
    requestAnimationFrame(sample);
  });
  await page.keyboard.down("ArrowRight");
  await page.waitForFunction(() => window.path.at(-1)?.[1] >= 22);
  await page.keyboard.up("ArrowRight");
  await page.waitForTimeout(1000);
  const path = await page.evaluate(() => window.path);
  for (const [index, [time, x]] of path.slice(1).entries()) {
    const [before, from] = path[index];
    // A walk is 5 tiles a second, and may hurry a little after a slow frame.
    assert.ok(x >= from && x - from <= 0.01 * (time - before) + 0.05, `from ${from} to ${x} in ${time - before} ms`);
  }
  await page.reload();
  await arrived(page, "village", `${path.at(-1)[1]} 14`);
});

test("a guest's file moves into an account, opens in another browser, and friends write", async (t) => {
  const { url } = await serve(t, "after-the-bell", 100);
  const [first, second] = [await open(t, url), await open(t, url)];
  await press(first, "Play as a guest");
  await press(first, /File 2/);
  await first.locator(".talk").waitFor();
  await press(first, "Log in");
  await first.getByRole("dialog").getByRole("button", { name: "Register" }).click();
  await sign(first, "Register", "Ada");
  await first.locator(".talk").waitFor();

  await press(second, "Log in");
  await sign(second, "Log in", "Ada");
  await press(second, "Play as Ada");
  await second.getByRole("button", { name: "File 1: New game" }).waitFor();
  await second.getByRole("button", { name: "Erase file 2" }).waitFor();
  await shoot(second, "account-files");
  await audit(second);
  await press(second, /^File 2/);
  await first.getByText("another window").waitFor();

  await press(first, "Ada");
  await press(first, "Account");
  await audit(first);
  await press(first, "Log out");
  await press(first, "Register");
  await sign(first, "Register", "Bob");
  for (const [page, own, other] of [
    [first, "Bob", "Ada"],
    [second, "Ada", "Bob"],
  ]) {
    await page.getByRole("banner").getByRole("button", { name: own }).click();
    await page.getByLabel("A player's name").fill(other);
    await press(page, "Add a friend");
    await page.locator(".friends li", { hasText: other }).waitFor();
  }
  await first.getByText("playing After the Bell").waitFor();
  await press(first, "Messages");
  await first.getByLabel("Write to Ada").fill("Are you past <the> boss?");
  await press(first, "Send");
  await press(second, "Messages (1)");
  await second.getByText("Are you past <the> boss?").waitFor();
  await shoot(second, "account-friends");
  await audit(second);
});

test("two windows on different servers meet, chat and pass an item", async (t) => {
  const options = { env: { ...process.env, TALEWRIGHT: binary }, stdio: ["pipe", "pipe", "inherit"] };
  const cluster = spawn(join(dirname(binary), "xtask"), ["cluster", "shepherd"], options);
  t.after(() => cluster.stdin.end() && once(cluster, "exit"));
  const pages = [];
  for await (const line of createInterface({ input: cluster.stdout })) {
    if (line.includes("Press Enter")) break;
    const url = line.match(/http:\S+/)?.[0];
    if (url) pages.push(await open(t, `${url}play/shepherd/`));
  }
  const [first, second] = pages;
  assert.notEqual(first.url(), second.url());
  for (const page of pages) {
    await press(page, "Play as a guest");
    await arrived(page, "village", "14 14");
  }
  await say(second, "Can you spare 30 coins?");
  await logged(first, "Guest 2: Can you spare 30 coins?");
  await say(first, "/drop coin 30");
  await held(first, "coin", 70);
  await say(first, "There you are.");
  await logged(second, "Guest 1: There you are.");
  await clickBeside(first, 2, 0);
  await arrived(first, "village", "16 14");
  await say(second, "/open pile");
  await second.locator(".loot").waitFor();
  await audit(second);
  await say(second, "/take coin 30");
  await held(second, "coin", 130);
  await shoot(second, "online-cluster");
});

test("a window gives up on a server that has frozen, and comes back", async (t) => {
  const server = await serve(t, "shepherd", 40);
  const page = await open(t, server.url);
  await press(page, "Play as a guest");
  await arrived(page, "village", "14 14");
  server.signal("SIGSTOP");
  try {
    await say(page, "Is anyone there?");
    await page.getByText("cannot be reached").waitFor();
  } finally {
    server.signal("SIGCONT");
  }
  await page.getByText("cannot be reached").waitFor({ state: "hidden" });
  await say(page, "/go farm");
  await arrived(page, "farm");
});

test("the server's refusal of a log-in is in the player's language", async (t) => {
  const { url } = await host(t, ["serve", "odd-jobs"]);
  const page = await visit(t, `${url}?lang=de`, { statuses: [400, 401] });
  await press(page, "Anmelden");
  await page.getByRole("dialog").getByLabel("Name").fill("Niemand");
  await page.getByLabel("Passwort").fill("kein Passwort");
  await page.keyboard.press("Enter");
  await page.getByText("Der Name oder das Passwort ist falsch.").waitFor();
});
