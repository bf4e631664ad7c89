import assert from "node:assert/strict";
import { after, test } from "node:test";
import { closeBrowser, commands, host, shelve, shoot, visit } from "./harness.js";

after(closeBrowser);

async function enter(t, url) {
  const page = await visit(t, url, { reducedMotion: "reduce", viewport: { width: 900, height: 640 } });
  const frame = page.frames().at(-1);
  await frame.locator("main:not(.belated)").waitFor();
  if (await frame.locator("main.title").count()) await frame.locator(".doorway .choice").first().click();
  await frame.locator("main.play").waitFor();
  await frame.evaluate(lendHands);
  return frame;
}

/** Runs in the page, and gives commands as the client's own buttons do. Other tests press those buttons. */
function lendHands() {
  const find = (node) => node?.props?.game ?? node?.__k?.map(find).find(Boolean);
  const game = find(document.getElementById("client").__k);
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  const shows = (pattern) => new RegExp(pattern).test(JSON.stringify(game.scene.view));
  // The pauses are written for a tick of 40 ms. Alone, time passes only with a command, so there is little to wait for.
  const pace = () => (game.tickMs ?? 10) / 40;
  const refusals = [];
  game.watch((update) => update?.kind === "refusal" && refusals.push(update.reason));
  const give = async (command) => {
    refusals.length = 0;
    game.command(command);
    // A shared world takes one command a tick.
    await pause(game.tickMs ? 2 * game.tickMs : 0);
    for (let waits = 0; waits < 200 && game.pending > 0; waits++) await pause(30);
    return refusals[0];
  };
  const until = async (pattern, ...commands) => {
    for (const end = Date.now() + 90_000; !shows(pattern); ) {
      if (Date.now() > end) throw new Error(`${commands} never led to ${pattern}: ${JSON.stringify(game.scene.view)}`);
      for (const step of [...commands, 300]) {
        if (typeof step === "string" && !shows(pattern)) await give(step);
        for (let waited = 0; waited < step * pace() && !shows(pattern); waited += 30) await pause(30);
      }
    }
  };
  const hint = () => game.scene.view.panels.find(({ kind }) => kind === "hint").text;
  const follow = async (steps) => {
    const asked = hint();
    for (const step of steps) {
      if (typeof step === "string") await give(step);
      for (let waited = 0; waited < step * pace() && hint() === asked; waited += 30) await pause(30);
    }
  };
  const confirmThrough = async (scenes) => {
    for (const [last, end] = [game.turn + scenes, Date.now() + 90_000]; game.turn < last; await pause(50)) {
      if (Date.now() > end) throw new Error(`Enter leads no further than ${document.body.textContent}`);
      for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code: "Enter" }));
    }
  };
  window.hands = { give, until, hint, follow, confirmThrough, game };
}

const until = (frame, ...words) => frame.evaluate((words) => window.hands.until(...words), words);

async function play(frame, all) {
  for (const [at, command] of all.entries()) {
    const refusal = await frame.evaluate((text) => window.hands.give(text), command);
    assert.equal(refusal, undefined, `${all.slice(Math.max(0, at - 3), at + 1)}: ${refusal}`);
  }
}

const WALKTHROUGH = commands("crossroads", "walkthrough");
const [UP, DOWN] = ["go pasture", "go moor_gate"].map((command) => WALKTHROUGH.indexOf(command));
const BOSS = WALKTHROUGH.lastIndexOf("go coal");

async function reachPasture(frame) {
  await play(frame, WALKTHROUGH.slice(0, UP + 1));
  await frame.locator(".realm[data-place=pasture]").waitFor();
}

/** The pasture is in real time, and a crow can undo a step, so this does whatever the hint asks for next. */
async function shear(frame) {
  const steps = [
    [/say "help"/, "talk boy", 1500, "say help", "say bye"],
    [/Bilberries to go/, "walk 13 14", 1000, "wait 100", 2000],
    [/Attack the Great Crow/, "attack great_crow", "wait", 2500, "take all", "walk 12 11", 500],
    [/say "shear"/, "talk boy", 2000, "say shear", "say bye"],
  ];
  for (let rounds = 0; ; rounds++) {
    const hint = await frame.evaluate(() => window.hands.hint());
    const [, ...next] = steps.find(([asked]) => asked.test(hint)) ?? [];
    if (next.length === 0) break;
    assert.ok(rounds < 60, hint);
    await frame.evaluate((next) => window.hands.follow(next), next);
  }
  await until(frame, "go dawdling", "go moor_gate", 2000);
}

/** So is the market, where a walk takes time. */
async function shop(frame) {
  const SPEECH = '"kind":"speech"';
  for (const errand of ["talk pinion", "talk beadle", "walk 25 9"]) {
    await until(frame, SPEECH, errand, 2000);
    await play(frame, ["skip", "choose 1", "skip"]);
  }
  await until(frame, "Climb the ladder", "open cake", 2000);
  await until(frame, "Talk to Mrs Dash", "open town_clock", 2000);
  await until(frame, SPEECH, "talk dash", 2000);
  await play(frame, ["skip", "buy key", "leave", "skip", "choose 3", "skip"]);
  await until(frame, "go inn", "go moor_road", 2000);
}

async function finish(frame) {
  await play(frame, WALKTHROUGH.slice(DOWN + 1, WALKTHROUGH.indexOf("talk pinion")));
  await shop(frame);
  await play(frame, WALKTHROUGH.slice(WALKTHROUGH.indexOf("go moor_road") + 1, BOSS));
  await frame.locator(".battle").waitFor();
  await frame.evaluate(() => window.hands.confirmThrough(8));
  // The other rounds are not played out, which would take minutes.
  await frame.evaluate(() => Object.assign(window.hands.game, { performer: undefined }) && null);
  await until(frame, '^(?!.*"kind":"arena")', "react hit", "fight", "retry");
  await until(frame, "go coal", "skip");
  await play(frame, WALKTHROUGH.slice(BOSS));
  await frame.getByText("You have won").waitFor();
}

test("two windows meet on the pasture, and both finish crossroads", async (t) => {
  const server = await host(t, ["serve", "crossroads", "--seed", "1", "--tick-ms", "20"]);
  const both = [await enter(t, server.url), await enter(t, server.url)];
  await Promise.all(both.map(reachPasture));
  await play(both[0], ["say Mind the crows"]);
  await both[1].getByRole("log").getByText("Mind the crows").waitFor();
  await shoot(both[1].page(), "crossroads-together");
  for (const frame of both) await shear(frame);
  await Promise.all(both.map(finish));
});

test("its export is finished alone", async (t) => {
  const shelf = await shelve("crossroads", "?seed=1");
  t.after(() => shelf.stop());
  const frame = await enter(t, shelf.url);
  for (const part of [reachPasture, shear, finish]) await part(frame);
  await shoot(frame.page(), "crossroads-export");
});
