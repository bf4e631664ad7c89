import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { button, click, closeBrowser, commands, host, savedGame, scratch, turns, visit } from "./harness.js";

after(closeBrowser);

/** A launcher with a data folder of its own, and a page without JavaScript. */
async function open(t, path, options) {
  const { url, restart } = await host(t, []);
  const page = await visit(t, url + path, { javaScriptEnabled: false, reducedMotion: "reduce", ...options });
  return { page, context: page.context(), restart };
}

const heading = (page) => page.locator("h1").innerText();

test("seven-cities is won from the launcher without JavaScript, across a server restart", async (t) => {
  const { page, context, restart } = await open(t, "");
  await click(page, page.getByRole("link", { name: "The Seven Cities" }));
  const path = commands("seven-cities", "ending-peal");
  for (const [turn, command] of path.entries()) {
    if (turn === 50) await restart();
    await click(page, button(page, command));
  }
  assert.match(await page.locator(".ending").innerText(), /You have won/);
  assert.equal(await turns(page), path.length);
  const cookies = await context.cookies();
  assert.equal(cookies.length, 1);
  assert.ok(cookies[0].httpOnly);
  assert.doesNotMatch(Buffer.from(cookies[0].value, "base64url").toString("latin1"), /peal/);
});

test("Refresh, Back, a double click and a second tab repeat no turn", async (t) => {
  const { page, context } = await open(t, "pages/seven-cities/");
  await click(page, button(page, "go moor"));
  await click(page, button(page, "wait"));
  await page.reload();
  assert.equal(await turns(page), 2);

  await page.goBack();
  await page.goBack();
  assert.equal(await turns(page), 2);
  assert.ok(await button(page, "go peal").isVisible(), "Back shows the game as it stands");

  const otherTab = await context.newPage();
  await otherTab.goto(page.url());
  await Promise.all([page.waitForEvent("load"), button(page, "wait").dblclick()]);
  await page.reload();
  assert.equal(await turns(page), 3);

  await click(otherTab, button(otherTab, "wait"));
  assert.match(await otherTab.getByRole("alert").innerText(), /earlier page/);
  assert.equal(await turns(page), 3);
});

test("hotspots and the keyboard both play, and a phone needs no sideways scroll", async (t) => {
  const { page } = await open(t, "pages/seven-cities/", { viewport: { width: 360, height: 740 } });
  await click(page, button(page, "go shelter", ".picture"));
  await click(page, button(page, "take bun", ".picture"));
  assert.ok(await page.getByRole("button", { name: /^Use .*bun/i }).isVisible());
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  const before = await heading(page);
  while ((await page.locator(".ways button:focus").count()) === 0) await page.keyboard.press("Tab");
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
  assert.notEqual(await heading(page), before);
});

test("a save is exported and imported, and a damaged cookie waits for consent", async (t) => {
  const { page, context } = await open(t, "pages/seven-cities/", { statuses: [400] });
  const game = page.url();
  await click(page, button(page, "go moor"));
  const [moor, saved] = [await heading(page), await savedGame(page)];
  await click(page, page.getByRole("link", { name: "Save, load or restart" }));
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download my save").click()]);
  const file = join(scratch(), "game.save");
  await download.saveAs(file);
  assert.deepEqual(JSON.parse(readFileSync(file, "utf8")), saved);

  const [cookie] = await context.cookies();
  const damaged = cookie.value.slice(0, -8);
  await context.addCookies([{ ...cookie, value: damaged }]);
  await page.goto(game);
  assert.match(await heading(page), /cannot be opened/);
  assert.equal((await context.cookies())[0].value, damaged);

  await page.getByLabel("Save file").setInputFiles(file);
  await click(page, page.getByRole("button", { name: "with this save" }));
  assert.equal(await heading(page), moor);
});

test("markup in a name, a text or a picture never runs, even with JavaScript on", async (t) => {
  const game = join(scratch(), "game");
  mkdirSync(game);
  cpSync(new URL("fixtures/hostile", import.meta.url), game, { recursive: true });
  writeFileSync(join(game, "notes.txt"), "private");
  const server = await host(t, ["serve", game]);
  const page = await visit(t, server.url, { statuses: [404] });
  const ran = [];
  page.on("dialog", (dialog) => ran.push(dialog.message()) && dialog.dismiss());

  const pages = server.url.replace("/play/", "/pages/");
  for (const face of [server.url, pages]) {
    await page.goto(face);
    await page.getByRole("textbox").fill("<img src=x onerror=alert(1)>");
    await page.getByRole("button", { name: "Begin" }).click();
    assert.equal(await page.locator(".prose").innerText(), "<script>alert(2)</script> <img src=x onerror=alert(1)>");
    assert.equal(await heading(page), "<i>Hall</i>");
  }
  await page.goto(new URL(await page.locator(".picture img").getAttribute("src"), server.url).href);
  assert.deepEqual(ran, []);
  assert.equal((await page.goto(`${pages}art/notes.txt`)).status(), 404);
});
