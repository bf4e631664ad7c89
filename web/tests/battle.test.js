import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  audit,
  binary,
  closeBrowser,
  commands,
  fightOn,
  meetCue,
  PHONE,
  play,
  press,
  scratch,
  shoot,
  template,
  turnOffTiming,
  until,
} from "./harness.js";

after(closeBrowser);

const DESK = { viewport: { width: 1000, height: 800 }, reducedMotion: "reduce" };

const stage = (page) => page.evaluate(() => document.querySelector(".battle")?.dataset.stage);
const isThere = (page, selector) => page.locator(selector).first().isVisible();

/** Reads on through conversations and a battle's text. */
const hurry = (page, selector) =>
  until(page, selector, async () => {
    if (await isThere(page, ".talk .pass, .line.ready, [data-stage=playing]")) await page.keyboard.press("Escape");
  });

async function fromMenu(page, command) {
  await hurry(page, ".roam[data-free=true]");
  await until(page, ".pause", () => page.keyboard.press("m"));
  await press(page, "Nearby");
  await page.locator(`.pause [data-command="${command}"]`).click();
}

test("from the title screen through a timed action, a defeat, a retry and a victory", async (t) => {
  const page = await play(t, ["after-the-bell"], DESK);
  await press(page, "Play as a guest");
  assert.equal(await page.getByRole("button", { name: /New game/ }).count(), 3);
  await shoot(page, "files");
  await press(page, /File 2/);

  const opening = commands("after-the-bell", "science");
  for (const command of opening.slice(0, opening.indexOf("walk 24 5")).filter((command) => command !== "skip")) {
    if (command.startsWith("choose")) {
      await hurry(page, ".answers:not([hidden])");
      await page.locator(`[data-command="${command}"]`).click();
      await page.waitForTimeout(200);
    } else await fromMenu(page, command);
  }
  await fromMenu(page, "go commons");
  await hurry(page, ".answers:not([hidden])");
  await page.keyboard.press("Enter");
  await hurry(page, "[data-stage=choosing]");
  assert.deepEqual(await page.locator(".console .choice").allTextContents(), [
    "Fight",
    "Skill",
    "Item",
    "Guard",
    "Run",
  ]);
  assert.deepEqual(await page.locator(".console [aria-disabled=true]").allTextContents(), ["Run"]);

  await page.keyboard.press("Enter");
  await page.locator(".foe").last().click();
  await page.locator(".cue[data-kind=press]").waitFor();
  assert.equal(await meetCue(page), "good");
  await page.locator(".foe .amount").waitFor();
  await shoot(page, "blow");

  // A player who only ever guards, and too late, is worn down.
  await until(page, ".game-over", async () => {
    if ((await stage(page)) === "choosing") await press(page, "Guard");
    else await page.keyboard.press("Enter");
  });
  assert.deepEqual(await page.locator(".game-over button").allTextContents(), ["Retry battle", "Title", "Quit"]);
  await shoot(page, "game-over");
  await audit(page);
  await press(page, "Title");
  await press(page, "Play as a guest");
  await press(page, /File 2: Robin, Science 1/);
  await press(page, "Retry battle");
  await hurry(page, "[data-stage=choosing]");
  assert.equal(await page.locator(".foe:not(.fallen)").count(), 2);

  await page.reload();
  await fightOn(page, "[data-stage=won]");
  assert.equal(await page.locator(".spoils .level-up").innerText(), "Robin reaches level 2!");
  await audit(page);
  await page.keyboard.press("Enter");

  await hurry(page, ".roam[data-free=true]");
  await until(page, ".pause", () => page.keyboard.press("m"));
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter", "Enter"])
    await page.keyboard.press(key);
  await page.getByText("Robin works on Max HP.").waitFor();
  await press(page, "Equipment");
  await press(page, /^Armour/);
  await press(page, "PE Kit");
  await page.locator(".profile .hp", { hasText: "/12" }).waitFor();
  await shoot(page, "pause");

  for (const tab of ["Party", "Items", "Equipment", "Skills", "Effort", "Quests", "Nearby", "Settings"]) {
    await page.locator(".pause nav button", { hasText: tab }).click();
    await audit(page, ".pause");
  }
  await press(page, /title screen/);
  await press(page, "Play as a guest");
  await press(page, "Erase file 2");
  await audit(page);
  await press(page, "Erase it");
  assert.equal(await page.getByRole("button", { name: /New game/ }).count(), 3);
});

/** The RPG template, which starts with a long fight and a skill of each timing. */
function dojo() {
  const folder = template("rpg");
  const kinds = ["hold", "sequence", "mash"];
  const skills = kinds.map(
    (kind) => `<skill id="${kind}" name="Try ${kind}" timing="${kind}"><harm hp="10" if="$timed"/></skill>`,
  );
  const rules = readFileSync(join(folder, "battle.xml"), "utf8")
    .replace('<learns level="1" skill="whirl"/>', kinds.map((kind) => `<learns level="1" skill="${kind}"/>`).join(""))
    .replace('hp="13"', 'hp="100"')
    .replace('<rule use="dive"', '<rule use="nothing"/><rule use="dive"')
    .replace("</game>", `${skills.join("")}<event id="ambush" at="home"><battle encounter="bats"/></event></game>`);
  writeFileSync(join(folder, "battle.xml"), rules);
  return folder;
}

const health = async (page) => Number.parseInt(await page.locator(".foe .meter span").first().textContent(), 10);

async function useSkill(page, name) {
  await hurry(page, "[data-stage=choosing]");
  for (const choice of ["Skill", name, "Cave bat 1"]) await press(page, choice);
}

test("each kind of timing can be met or missed, and a setting turns them off", async (t) => {
  const page = await play(t, [dojo()], DESK);
  for (const [kind, left] of [
    ["hold", 90],
    ["sequence", 80],
    ["mash", 70],
  ]) {
    await useSkill(page, `Try ${kind}`);
    await page.locator(`.cue[data-kind=${kind}]`).waitFor();
    await shoot(page, kind);
    assert.equal(await meetCue(page), "good");
    await useSkill(page, `Try ${kind}`);
    await page.locator(".cue").waitFor();
    const wrong = (await isThere(page, "[data-heading=north]:first-child")) ? "ArrowDown" : "ArrowUp";
    await page.keyboard.press(kind === "sequence" ? wrong : "Enter", { delay: 300 });
    await hurry(page, "[data-stage=choosing]");
    assert.equal(await health(page), left);
  }
  await press(page, "Options");
  await press(page, "Timed actions: on");
  await audit(page);
  await page.keyboard.press("Escape");
  await useSkill(page, "Try mash");
  await page.getByText("takes 10 damage").waitFor();
  assert.equal(await health(page), 60);
});

test("a phone fights by touch alone", async (t) => {
  const page = await play(t, [dojo()], PHONE);
  await page.locator("[data-stage=choosing]").waitFor();
  await audit(page);
  await shoot(page, "phone-battle");
  for (const name of ["Skill", "Try sequence", "Cave bat 1"]) await page.getByRole("button", { name }).tap();
  await page.locator(".arrows").waitFor();
  await shoot(page, "phone-sequence");
  for (const arrow of await page.locator(".arrows span").allTextContents()) {
    await page.locator(".keypad button", { hasText: arrow }).tap();
  }
  await page.getByText("takes 10 damage").waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("a maze's monster starts a battle, and the maze goes on after it", async (t) => {
  const save = join(scratch(), "save");
  const steps = commands("crossroads", "cheese");
  const input = `${steps.slice(0, steps.indexOf("skill plain_lettering") - 1).join("\n")}\n`;
  execFileSync(binary, ["play", "crossroads", "--json", "--seed", "1", "--save", save], { input });
  const page = await play(t, ["crossroads", "--save", save], { ...DESK, scripts: [turnOffTiming] });
  await page.locator(".stage canvas").first().waitFor();
  await page.keyboard.press("ArrowDown");
  await hurry(page, "[data-fight=cheese][data-stage=choosing]");
  await shoot(page, "cheese");
  await fightOn(page, ".crawl");
  await page.getByText("The Stilton sags").waitFor();
  await press(page, "Party menu");
  await page.locator(".pause .profile", { hasText: "Sign-painter 2" }).waitFor();
  await shoot(page, "maze-pause");
  await audit(page);
});
