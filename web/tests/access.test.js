import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { audit, closeBrowser, host, opening, press, template, visit } from "./harness.js";

after(closeBrowser);

// The other tests of the pages turn JavaScript off, and axe needs it.
test("the launcher, each kind of page, the menu and the errors are accessible", async (t) => {
  const { url } = await host(t, []);
  const page = await visit(t, url, { statuses: [400, 404] });
  await audit(page);
  const games = ["seven-cities", "odd-jobs", "dungeon-master", "after-the-bell", "shepherd", "provinces", "crossroads"];
  for (const path of [...games.map((game) => `pages/${game}/`), "pages/dungeon-master/menu", "nowhere"]) {
    await page.goto(url + path);
    await audit(page);
  }
  const [cookie] = await page.context().cookies(`${url}pages/seven-cities/`);
  await page.context().addCookies([{ ...cookie, value: cookie.value.slice(0, -8) }]);
  await page.goto(`${url}pages/seven-cities/`);
  await page.getByRole("heading", { name: "cannot be opened" }).waitFor();
  await audit(page);
  await page.goto(`${url}pages/odd-jobs/menu`);
  await page
    .getByLabel("Save file")
    .setInputFiles({ name: "x.save", mimeType: "text/plain", buffer: Buffer.from("x") });
  await press(page, "Replace my game with this save");
  await page.getByRole("heading", { name: "cannot be loaded" }).waitFor();
  await audit(page);
});

for (const [screen, game, name, next] of [
  ["shop", "after-the-bell", "science", "buy crisps 2"],
  ["battle", "after-the-bell", "science", "@autoplay"],
  ["interview", "provinces", "first-quest", "reply crispin_oakshott"],
]) {
  test(`the ${screen} page is accessible`, async (t) => {
    const { url } = await host(t, ["play", game, "--from", opening(game, name, next)]);
    await audit(await visit(t, url.replace("/play/", "/pages/")));
  });
}

test("the workbench is accessible, live and on its page", async (t) => {
  const from = opening("after-the-bell", "art", "enchant ruler with recipe_sharpen");
  const { url } = await host(t, ["play", "after-the-bell", "--from", from]);
  const page = await visit(t, url);
  await page.locator(".workbench").waitFor();
  await audit(page);
  await page.goto(url.replace("/play/", "/pages/"));
  await audit(page);
});

test("the credits are accessible", async (t) => {
  const game = template("rpg");
  const ini = join(game, "game.ini");
  writeFileSync(
    ini,
    readFileSync(ini, "utf8").replace("[game]", "[game]\ntitle_screen = true\ncredits = Words | Music"),
  );
  const { url } = await host(t, ["serve", game]);
  const page = await visit(t, url);
  await press(page, "Credits");
  await page.locator(".credits").waitFor();
  await audit(page);
});
