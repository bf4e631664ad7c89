import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  audit,
  button,
  click,
  closeBrowser,
  commands,
  fightOn,
  PHONE,
  play,
  shoot,
  template,
  turnOffTiming,
  until,
} from "./harness.js";

after(closeBrowser);

const SIZES = { home: [11, 7], village: [28, 22], cave: [22, 16] };

async function open(t, options) {
  const folder = template("rpg");
  const page = await play(t, [folder, "--seed", "1"], { viewport: { width: 1100, height: 800 }, ...options });
  return { page, folder };
}

/** Waits until the player is free on this tile, and any fade is over. */
async function standing(page, place, at) {
  await page.locator(`.roam[data-place=${place}][data-free=true]${at ? `[data-at="${at}"]` : ""}`).waitFor();
  await page.waitForTimeout(300);
  await page.locator("canvas[aria-busy=false]").waitFor();
}

async function spot(page, [x, y]) {
  const { place, at } = await page.locator(".roam").evaluate(({ dataset }) => ({ ...dataset }));
  const box = await page.locator("canvas").boundingBox();
  const size = await page.locator("canvas").evaluate(({ width, height }) => [width, height]);
  const [across, down] = size.map((screen, axis) => {
    const [spare, wanted] = [SIZES[place][axis] * 32 - screen, (Number(at.split(" ")[axis]) + 0.5) * 32 - screen / 2];
    return ([x, y][axis] + 0.5) * 32 - (spare <= 0 ? spare / 2 : Math.min(spare, Math.max(0, wanted)));
  });
  assert.ok(across > 0 && across < size[0] && down > 0 && down < size[1], `${x} ${y} is off the screen`);
  return [box.x + (across * box.width) / size[0], box.y + (down * box.height) / size[1]];
}

const clickTile = async (page, ...tile) => page.mouse.click(...(await spot(page, tile)));

/** Confirms until something is on the screen. */
const readOn = (page, selector, confirm = () => page.keyboard.press("Enter")) =>
  until(page, selector, async () => (await page.locator(".line.ready").first().isVisible()) && confirm());

const FREE = ".roam[data-free=true]";
const choose = (page, command) => page.locator(`[data-command="${command}"]`).click();

test("the rpg template is won with keys and clicks", async (t) => {
  const { page } = await open(t, { scripts: [turnOffTiming] });
  await standing(page, "home", "2 2");
  await Promise.all([
    page.waitForFunction(() => document.querySelector(".untyped")?.textContent),
    page.keyboard.press("KeyS"),
  ]);
  await page.locator(".line.ready").waitFor();
  assert.equal(await page.locator(".speaker").innerText(), "Gran");
  assert.ok(await page.locator(".line img").evaluate((portrait) => portrait.naturalWidth > 0));
  await shoot(page, "opening");
  // From here on each line comes whole.
  await page.emulateMedia({ reducedMotion: "reduce" });
  await readOn(page, FREE);
  await standing(page, "home", "2 3");

  await page.keyboard.down("ArrowRight");
  await page.locator(".hint", { hasText: "Gran" }).waitFor();
  await page.keyboard.up("ArrowRight");
  await page.keyboard.press("Space");
  await readOn(page, ".answers button");
  await page.keyboard.press("ArrowDown");
  await shoot(page, "options");
  await audit(page);
  await page.keyboard.press("Enter");
  await page.locator(".line", { hasText: "throwing hoops" }).waitFor();
  await page.reload();
  await page.locator(".line", { hasText: "throwing hoops" }).waitFor();
  await page.keyboard.press("Escape");
  await standing(page, "home", "3 3");

  await clickTile(page, 8, 2);
  await page.locator(".line", { hasText: "eleven tablecloths" }).waitFor();
  await shoot(page, "chest");
  await audit(page);
  await page.keyboard.press("Enter");
  await standing(page, "home");
  await clickTile(page, 5, 6);
  await standing(page, "village", "6 7");
  await clickTile(page, 8, 14);
  await readOn(page, ".answers button");
  assert.ok(await page.getByRole("button", { name: "Have a sticky bun." }).isDisabled());
  await choose(page, "choose 1");
  await readOn(page, FREE);
  await standing(page, "village");
  await clickTile(page, 3, 18);
  await page.locator(".line", { hasText: "Lost property" }).waitFor();
  await page.keyboard.press("Enter");
  await standing(page, "village");
  await clickTile(page, 14, 10);
  await standing(page, "village", "14 10");
  await shoot(page, "village");

  await clickTile(page, 15, 8);
  await readOn(page, ".answers button");
  await choose(page, "choose 1");
  for (const purse of [12, 16, 20]) {
    await choose(page, "sell pelt");
    await page.locator(".shop footer", { hasText: `Coin: ${purse}` }).waitFor();
  }
  await shoot(page, "shop");
  await audit(page);
  await choose(page, "buy lamp");
  await page.locator(".shop footer", { hasText: "Coin: 0" }).waitFor();
  await page.keyboard.press("Escape");
  await readOn(page, ".answers button");
  await choose(page, "choose 4");
  await readOn(page, FREE);
  await standing(page, "village");
  await clickTile(page, 20, 5);
  await page.locator(".line").waitFor();
  await readOn(page, FREE);
  await standing(page, "village");
  await page.keyboard.down("KeyW");
  await page.locator(".roam[data-place=cave]").waitFor();
  await page.keyboard.up("KeyW");
  await standing(page, "cave");

  // The bats give chase while the player stands still.
  await clickTile(page, 10, 11);
  await page.locator(".battle").waitFor();
  await shoot(page, "cave");
  await fightOn(page, ".roam:not(.battle, [inert])");
  for (const [command, outcome] of [
    ["open ring_chest", ".line"],
    ["go cave_exit", "[data-place=village]"],
    ["go home", "[data-place=home]"],
    ["talk gran", ".line"],
  ]) {
    await readOn(page, FREE);
    await page.keyboard.press("KeyM");
    await page.locator(".pause button", { hasText: "Quests" }).click();
    await page.locator(".pause", { hasText: "The Lost Ring" }).waitFor();
    await shoot(page, "pause");
    await page.locator(".pause button", { hasText: "Nearby" }).click();
    await choose(page, command);
    await page.locator(outcome).waitFor();
  }
  await readOn(page, ".ending");
  assert.equal(await page.locator("h1").innerText(), "Home in Time for Tea");
  await shoot(page, "ending");
  await audit(page);
});

test("a gamepad, changed keys and a saved edit all work on a map", async (t) => {
  const plugIn = () => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
  };
  const { page, folder } = await open(t, { scripts: [plugIn], reducedMotion: "reduce" });
  const press = async (index) => {
    for (const pressed of [true, false]) {
      await page.evaluate(
        ([index, pressed]) => Object.assign(window.pad.buttons[index], { pressed }),
        [index, pressed],
      );
      await page.waitForTimeout(70);
    }
  };
  await standing(page, "home", "2 2");
  await page.evaluate(() => {
    dispatchEvent(new Event("gamepadconnected"));
    window.pad.axes = [0.1, 0.9];
  });
  await page.locator(".line").waitFor();
  await page.evaluate(() => window.pad.axes.fill(0));
  await readOn(page, FREE, () => press(0));
  await press(13);
  await standing(page, "home", "2 4");

  await page.getByRole("button", { name: "Options" }).click();
  await page.getByRole("button", { name: "Keys…" }).click();
  await page.getByRole("button", { name: "Right: D" }).click();
  await page.keyboard.press("KeyL");
  await shoot(page, "keys");
  await audit(page);
  await page.getByRole("button", { name: "Done" }).click();
  await page.reload();
  await standing(page, "home", "2 4");
  await page.keyboard.press("KeyD");
  await page.waitForTimeout(300);
  await page.keyboard.press("KeyL");
  await standing(page, "home", "3 4");

  const world = join(folder, "world.xml");
  writeFileSync(world, readFileSync(world, "utf8").replace("Gran's Cottage", "Gran's Palace"));
  await page.locator("canvas[aria-label*=Palace]").waitFor();
  await standing(page, "home", "3 4");
});

test("a pause that runs out while Skip is on its way sends nothing", async (t) => {
  const skipSlowly = () => {
    const { send } = WebSocket.prototype;
    window.sent = [];
    WebSocket.prototype.send = function (request) {
      const { text } = JSON.parse(request);
      window.sent.push(text);
      setTimeout(() => send.call(this, request), text === "skip" ? 2000 : 0);
    };
    const skip = () => document.querySelector(".talk:not(:has(.line)) .pass")?.click();
    new MutationObserver(skip).observe(document, { childList: true, subtree: true });
  };
  const { page } = await open(t, { scripts: [skipSlowly], reducedMotion: "reduce" });
  await standing(page, "home", "2 2");
  await page.keyboard.press("KeyS");
  await page.locator(".line.ready").click();
  await standing(page, "home", "2 3");
  assert.deepEqual((await page.evaluate(() => window.sent)).slice(-2), ["next beat", "skip"]);
});

test("a phone has a pad, and a tap walks", async (t) => {
  const { page } = await open(t, { ...PHONE, reducedMotion: "reduce" });
  await standing(page, "home", "2 2");
  await shoot(page, "phone");
  await audit(page);
  await page.locator(".pad .south").tap();
  await page.locator(".line").waitFor();
  await readOn(page, FREE, () => page.locator(".line").tap());
  await standing(page, "home", "2 3");
  await page.touchscreen.tap(...(await spot(page, [4, 3])));
  await readOn(page, ".answers button", () => page.locator(".line").tap());
  await shoot(page, "phone-talk");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

/** Takes the first order that is offered, until the battle is over. */
async function fightOnPages(page) {
  for (let turns = 0; await page.locator(".fighters").first().isVisible(); turns++) {
    assert.ok(turns < 60, "the battle never ended");
    const order = page.locator(".story form button").first();
    if (!(await order.isVisible())) await page.locator(".menu summary").first().click();
    await click(page, order);
  }
}

test("the rpg template is won on the pages, from their lists alone", async (t) => {
  const { page, folder } = await open(t, { javaScriptEnabled: false });
  await page.waitForURL("**/pages/**");
  const script = commands(folder, "win").flatMap((command) =>
    command === "sell pelt 3" ? Array(3).fill("sell pelt") : command,
  );
  for (const command of script) {
    // The bats may get in first.
    if (command === "fight bats" && (await button(page, command).count()) === 0) continue;
    await shoot(page, `pages-${command.replace(" ", "-")}`);
    if (command !== "skill whirl") await click(page, button(page, command, ".story"));
    else await fightOnPages(page);
  }
  assert.equal(await page.locator("h1").innerText(), "Home in Time for Tea");
});
