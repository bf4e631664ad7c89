import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { button, click, commands, launch, meetCue, scratch, shoot, start, template } from "./harness.js";

let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

const SIZES = { home: [11, 7], village: [28, 22], cave: [22, 16] };

async function open(context, options = {}, prepare = async () => {}) {
  const folder = template("rpg");
  const server = await start(
    "play",
    folder,
    "--no-open",
    "--listen",
    "127.0.0.1:0",
    "--data",
    scratch(),
    "--seed",
    "1",
  );
  const page = await (await browser.newContext({ viewport: { width: 1100, height: 800 }, ...options })).newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  context.after(async () => {
    await page.context().close();
    await server.stop();
    assert.deepEqual(errors, []);
  });
  page.setDefaultTimeout(15_000);
  await prepare(page);
  await page.goto(server.url);
  return { page, folder, server };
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
  const [across, down] = [640, 480].map((screen, axis) => {
    const [spare, wanted] = [SIZES[place][axis] * 32 - screen, (Number(at.split(" ")[axis]) + 0.5) * 32 - screen / 2];
    return ([x, y][axis] + 0.5) * 32 - (spare <= 0 ? spare / 2 : Math.min(spare, Math.max(0, wanted)));
  });
  assert.ok(across > 0 && across < 640 && down > 0 && down < 480, `${x} ${y} is off the screen`);
  return [box.x + (across * box.width) / 640, box.y + (down * box.height) / 480];
}

const clickTile = async (page, ...tile) => page.mouse.click(...(await spot(page, tile)));

/** Confirms until something is on the screen. */
async function readOn(page, until, confirm = () => page.keyboard.press("Enter")) {
  for (let presses = 0; !(await page.locator(until).first().isVisible()); presses++) {
    assert.ok(presses < 400, `never came to ${until}`);
    if (await page.locator(".line.ready").first().isVisible()) await confirm();
    await page.waitForTimeout(90);
  }
}

const FREE = ".roam[data-free=true]";
const choose = (page, command) => page.locator(`[data-command="${command}"]`).click();

test("the rpg template is won with keys and clicks", async (context) => {
  const { page } = await open(context);
  await standing(page, "home", "2 2");
  await Promise.all([
    page.waitForFunction(() => document.querySelector(".untyped")?.textContent),
    page.keyboard.press("KeyS"),
  ]);
  await page.locator(".line.ready").waitFor();
  assert.equal(await page.locator(".speaker").innerText(), "Gran");
  assert.ok(await page.locator(".line img").evaluate((portrait) => portrait.naturalWidth > 0));
  await shoot(page, "opening");
  await readOn(page, FREE);
  await standing(page, "home", "2 3");

  await page.keyboard.down("ArrowRight");
  await page.locator(".hint", { hasText: "Gran" }).waitFor();
  await page.keyboard.up("ArrowRight");
  await page.keyboard.press("Space");
  await readOn(page, ".answers button");
  await page.keyboard.press("ArrowDown");
  await shoot(page, "options");
  await page.keyboard.press("Enter");
  await page.locator(".line", { hasText: "throwing hoops" }).waitFor();
  await page.reload();
  await page.locator(".line", { hasText: "throwing hoops" }).waitFor();
  await page.keyboard.press("Escape");
  await standing(page, "home", "3 3");

  await clickTile(page, 8, 2);
  await page.locator(".line", { hasText: "eleven tablecloths" }).waitFor();
  await shoot(page, "chest");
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
  for (let presses = 0; await page.locator(".battle").isVisible(); presses++) {
    assert.ok(presses < 600, "the bats were never beaten");
    // The key is pressed in the page, where a cue cannot appear between the look and the press.
    await page.evaluate(() => {
      if (document.querySelector(".cue")) return;
      for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code: "Enter" }));
    });
    await meetCue(page);
    await page.waitForTimeout(90);
  }
  for (const [command, until] of [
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
    await page.locator(until).waitFor();
  }
  await readOn(page, ".ending");
  assert.equal(await page.locator("h1").innerText(), "Home in Time for Tea");
  await shoot(page, "ending");
});

test("a gamepad, changed keys and a saved edit all work on a map", async (context) => {
  const { page, folder } = await open(context, {}, (page) =>
    page.addInitScript(() => {
      window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
      navigator.getGamepads = () => [null, window.pad];
    }),
  );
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

test("a phone has a pad, and a tap walks", async (context) => {
  const { page } = await open(context, { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });
  await standing(page, "home", "2 2");
  await shoot(page, "phone");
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

test("the rpg template is won on the pages, from their lists alone", async (context) => {
  const { page, folder, server } = await open(context, { javaScriptEnabled: false });
  await page.goto(server.url.replace("/play/", "/pages/"));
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
