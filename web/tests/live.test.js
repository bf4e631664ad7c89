import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { audit, closeBrowser, commands, host, opening, PHONE, root, route, scratch, visit } from "./harness.js";

after(closeBrowser);

const ARROWS = { north: "ArrowUp", east: "ArrowRight", south: "ArrowDown", west: "ArrowLeft" };
const LETTERS = { north: "w", east: "d", south: "s", west: "a" };
const OFFSETS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

function noteWaves() {
  const { start } = AudioScheduledSourceNode.prototype;
  window.waves = [];
  AudioScheduledSourceNode.prototype.start = function (...args) {
    window.waves.push(this.type);
    start.apply(this, args);
  };
}

async function open(t, words, options) {
  const { url, restart } = await host(t, ["play", ...words]);
  const page = await visit(t, url, { reducedMotion: "reduce", ...options });
  await page.locator("h1").waitFor();
  return { page, restart };
}

const board = (page) => page.locator(".stage canvas:not(.minimap)");
const standsAt = (page, [x, y]) => page.locator(`.stage[aria-label^="Column ${x + 1}, row ${y + 1}."]`).waitFor();
const place = (page) => page.locator(".stage").getAttribute("aria-label");
const says = (page, text) => page.locator(".story").getByText(text).first().waitFor();

/** The point of the cell next to the player's, on a grid so large that the player stays in the middle. */
async function beside(page, heading) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const { x, y, width, height } = await board(page).boundingBox();
  const [across, down] = OFFSETS[heading] ?? [0, 0];
  const side = Math.min(width / 5.2, height / 5.6);
  return [x + width / 2 + across * side, y + height / 2 + down * side];
}

/** Its shortest way stays well clear of the edges, and has a chest on it. */
const ROOMY = ["-mr", "30", "-mc", "30", "-dic", "300", "-pt", "30", "--seed", "1"];

test("a maze is won by keyboard alone", async (t) => {
  const flags = ["--seed", "1", "-pt", "100"];
  const { page } = await open(t, ["dungeon-master", ...flags]);
  await board(page).waitFor();
  await page.keyboard.press("p");
  await audit(page);
  await page.keyboard.press("t");
  await says(page, "Taken:");
  for (const [index, { heading, at, monster }] of route(...flags).entries()) {
    for (const [hit, modifier] of monster
      ? [
          ["wounded", "Alt+"],
          ["killed", ""],
        ]
      : []) {
      for (const key of ["s", modifier + LETTERS[heading], "1"]) await page.keyboard.press(key);
      await says(page, `You have ${hit} an Otyugh`);
    }
    await page.keyboard.press(ARROWS[heading]);
    await standsAt(page, at);
    if (index < 3) {
      for (const key of ["p", "a"]) await page.keyboard.press(key);
      await says(page, "Taken: Arrow");
    }
  }
  await says(page, "You have won");
  await audit(page);
});

for (const device of ["mouse", "touch"]) {
  test(`a maze is won by ${device} alone`, async (t) => {
    const { page } = await open(t, ["dungeon-master", ...ROOMY], device === "touch" ? PHONE : {});
    const press = (at, button) =>
      device === "touch" ? page.touchscreen.tap(...at) : page.mouse.click(...at, { button });
    const choose = (target) => (device === "touch" ? target.tap() : target.click());
    const menu = page.getByRole("dialog");
    await board(page).waitFor();
    for (const { heading, at, monster, arrows } of route(...ROOMY)) {
      for (const hit of monster ? ["wounded", "killed"] : []) {
        await press(await beside(page), "right");
        await choose(menu.getByRole("button", { name: heading }));
        await choose(menu.getByRole("button", { name: "1" }));
        await says(page, `You have ${hit} an Otyugh`);
      }
      await press(await beside(page, heading));
      await standsAt(page, at);
      if (arrows && !monster) {
        await press(await beside(page), "right");
        await choose(menu.getByRole("button", { name: "Arrow" }));
        await says(page, "Taken: Arrow");
      }
    }
    await says(page, "You have won");
  });
}

test("a game goes on after a refresh and a server restart, and Options restarts it or starts another", async (t) => {
  const { page, restart } = await open(t, ["dungeon-master"]);
  const option = async (name) => {
    await page.getByRole("button", { name: "Options" }).click();
    await page.getByRole("button", { name }).first().click();
  };
  await option("New game…");
  await page.getByLabel("Otyughs").fill("1");
  await page.getByLabel("Extra passages").fill("82");
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await page.getByRole("dialog").getByText("from 0 to 81").waitFor();
  await audit(page);
  await page.getByLabel("Extra passages").fill("81");
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });

  const first = await place(page);
  await page.locator(".ways button").first().click();
  await page.locator(`.stage:not([aria-label="${first}"])`).waitFor();
  const second = await place(page);
  await page.reload();
  assert.equal(await place(page), second);
  await restart([page]);
  assert.equal(await place(page), second);

  const [download] = await Promise.all([page.waitForEvent("download"), option("Download my save")]);
  await option("Restart");
  await page.locator(`.stage[aria-label="${first}"]`).waitFor();
  await page.locator("input[type=file]").setInputFiles(await download.path());
  await page.locator(`.stage[aria-label="${second}"]`).waitFor();
});

test("a verb that is added mid-game is offered, and a bad file shows over the game", async (t) => {
  const game = scratch();
  cpSync(join(root, "games/dungeon-master"), game, { recursive: true });
  const { page } = await open(t, [game]);
  const first = await place(page);
  await page.getByRole("button", { name: "Shoot" }).click();
  await page.locator(".compass button:enabled").first().click();
  await audit(page);
  await page.keyboard.press("9");
  await says(page, "Arrow × 2");

  writeFileSync(join(game, "more.xml"), "<game><actoin id='sing'/></game>");
  await page.locator(".errors").getByText("more.xml:1:8").waitFor();
  const verb = "<action id='sing' label='Sing'><otherwise>La, with {count(arrow)} arrows.</otherwise></action>";
  writeFileSync(join(game, "more.xml"), `<game>${verb}</game>`);
  await page.getByRole("button", { name: "Sing" }).click();
  await says(page, "La, with 2 arrows.");
  assert.deepEqual([await place(page), await page.locator(".errors").count()], [first, 0]);
});

test("music starts at the first input, a wall beeps, and mute is remembered", async (t) => {
  const { page } = await open(t, ["dungeon-master", "--seed", "3"], { scripts: [noteWaves] });
  const waves = () => page.evaluate(() => window.waves.splice(0));
  assert.deepEqual(await waves(), []);
  await page.keyboard.press("Shift");
  await page.waitForFunction(() => window.waves.length > 0);
  assert.doesNotMatch(
    readFileSync(join(root, "games/dungeon-master/assets/audio/music/caves.notes"), "utf8"),
    /square/,
  );
  await page.keyboard.press("ArrowRight");
  await page.waitForFunction(() => window.waves.includes("square"));

  await page.getByRole("button", { name: "Sound: on" }).click();
  await page.reload();
  await page.getByRole("button", { name: "Sound: off" }).waitFor();
  await page.keyboard.press("ArrowRight");
  await says(page, "There is a wall");
  assert.deepEqual(await waves(), []);
});

test("a scene's buttons lead into a maze, and the maze's keys lead out again", async (t) => {
  const all = commands("crossroads", "walkthrough");
  const [from, to] = [all.indexOf("go stair"), all.indexOf("take second_arm")];
  const { page } = await open(t, ["crossroads", "--from", opening("crossroads", "walkthrough", "go stair")]);
  for (const command of all.slice(from, to + 1)) {
    const [verb, heading, distance] = command.split(" ");
    const before = await page.locator("main").innerHTML();
    if (verb === "shoot") for (const key of ["s", LETTERS[heading], distance]) await page.keyboard.press(key);
    else await page.locator(`[data-command="${command}"]`).first().click();
    await page.waitForFunction((html) => document.querySelector("main").innerHTML !== html, before);
    if (verb === "shoot") await says(page, "Pop");
  }
  await page.locator(".nudge", { hasText: "Nail up the second arm" }).waitFor();
});

test("on a phone, using a thing at the foot of the page brings the answer into sight", async (t) => {
  const { page } = await open(t, ["odd-jobs", "--from", opening("odd-jobs", "freedom", "use scuttle")], PHONE);
  await page.locator(".tiles .more").tap();
  await audit(page);
  await page.keyboard.press("Escape");
  assert.ok((await page.evaluate(() => scrollY)) > 0);
  await page.locator('.tiles [data-command="use scuttle"]').tap();
  await says(page, "asks about the damp");
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("without JavaScript the same address plays a maze on the pages", async (t) => {
  const { page } = await open(t, ["dungeon-master", "--seed", "1"], { javaScriptEnabled: false });
  await page.waitForURL("**/pages/**");
  const unexplored = await page.getByRole("button", { name: /unexplored/ }).count();
  assert.ok(unexplored > 0);
  assert.equal(await page.locator(".mouth").count(), unexplored);
  for (const command of commands("dungeon-master", "daylight")) {
    const [verb, heading] = command.split(" ");
    if (verb === "shoot") await page.getByLabel("Direction").selectOption(heading);
    const form = page.locator(`.list form:has(input[value="${verb === "shoot" ? verb : command}"])`);
    await Promise.all([page.waitForEvent("load"), form.locator("button").click()]);
  }
  await says(page, "You have won");
});
