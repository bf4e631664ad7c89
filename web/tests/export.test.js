import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { audit, binary, closeBrowser, root, shelve, shoot, tapWire, visit } from "./harness.js";

after(closeBrowser);

async function open(t, game, ...scripts) {
  const shelf = await shelve(game, "?seed=1");
  t.after(() => shelf.stop());
  return visit(t, shelf.url, { reducedMotion: "reduce", scripts: [tapWire, ...scripts] });
}

async function enter(page) {
  const frame = page.frames()[1];
  await frame.locator("main:not(.belated)").waitFor();
  while (await frame.locator("main.title").count()) {
    await audit(frame);
    await frame.locator(".doorway .choice").first().click();
  }
  await frame.waitForFunction(() => window.tap.scene);
  return frame;
}

const state = (frame) =>
  frame.evaluate(() => {
    const { title, panels } = window.tap.scene.view;
    const shown = panels.filter(({ kind, role }) => kind === "speech" || kind === "prompt" || role === "inventory");
    const tile = panels.find(({ kind }) => kind === "grid")?.at ?? document.querySelector("[data-at]")?.dataset.at;
    return JSON.stringify([title, shown, tile]);
  });

for (const game of readdirSync(join(root, "games"))) {
  test(`${game} plays in a frame from a sub-path, survives a reload, and has the native engine's hashes`, async (t) => {
    const page = await open(t, game);
    let frame = await enter(page);
    const first = await state(frame);
    await audit(frame);
    await frame.locator("header .game").click();
    for (let tries = 0; (await state(frame)) === first; tries++) {
      assert.ok(tries < 40, "nothing that a player does changes the game");
      const choice = frame.locator(".story form button, #choices [data-command]").locator("visible=true").first();
      if (await choice.count()) await choice.click();
      else await page.keyboard.press(["ArrowDown", "Space", "ArrowLeft"][tries % 3], { delay: 150 });
      await page.waitForTimeout(150);
    }
    await page.waitForTimeout(1200);
    await shoot(page, `export-${game}`);
    const played = await state(frame);
    await page.reload();
    frame = await enter(page);
    assert.equal(await state(frame), played);

    const native = [
      ...execFileSync(binary, ["test", game], { encoding: "utf8" }).matchAll(/([\w-]+\.play) .*state (\w+)/g),
    ];
    assert.equal(native.length, readdirSync(join(root, "games", game, "tests")).length);
    for (const [, name, hash] of native) {
      const text = readFileSync(join(root, "games", game, "tests", name), "utf8");
      const answer = await frame.evaluate(
        (replay) =>
          new Promise((done) => {
            const { worker } = window.tap;
            const own = worker.onmessage;
            worker.onmessage = (event) => {
              if (!event.data.answer?.hash) return own(event);
              worker.onmessage = own;
              done(event.data.answer);
            };
            worker.postMessage({ call: { replay } });
          }),
        text,
      );
      assert.deepEqual([answer.hash, answer.failures], [hash, []], name);
    }
  });
}

for (const [trouble, script] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
})) {
  test(`storage that is ${trouble} is told to the player, who can play on and download a save`, async (t) => {
    const page = await open(t, "odd-jobs", script);
    const frame = await enter(page);
    await frame.getByRole("button", { name: "Begin" }).click();
    await frame.locator("#choices [data-command]").first().click();
    await frame.getByText("will not keep your game").waitFor();
    const [download] = await Promise.all([page.waitForEvent("download"), frame.locator(".unkept button").click()]);
    assert.ok(JSON.parse(readFileSync(await download.path(), "utf8")).zones.story.ticks > 0);
  });
}

test("the language is chosen from a menu, and the game goes on in it", async (t) => {
  const page = await open(t, "odd-jobs");
  let frame = await enter(page);
  await frame.getByRole("button", { name: "Begin" }).click();
  await frame.locator('[data-command^="go "]').last().waitFor();
  const commands = () => frame.locator("[data-command]").evaluateAll((all) => all.map((one) => one.dataset.command));
  const [english, offered] = [await frame.locator(".prose").innerText(), await commands()];
  await frame.getByLabel("Language").selectOption("de");
  await frame.getByLabel("Sprache").waitFor();
  frame = await enter(page);
  assert.notEqual(await frame.locator(".prose").innerText(), english);
  assert.deepEqual(await commands(), offered);
  await shoot(page, "german");
});
