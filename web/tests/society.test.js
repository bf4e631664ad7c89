import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { audit, binary, closeBrowser, PHONE, play, shoot } from "./harness.js";

after(closeBrowser);

const open = (t, seed, options = { viewport: { width: 1280, height: 860 } }) =>
  play(t, ["provinces", "--seed", seed], options);

const settled = (page) => page.waitForSelector('.roam canvas[aria-busy="false"]');
const said = (page) => page.locator(".said").innerText();

/** Presses something, and waits for the game to have answered. */
async function press(page, target) {
  const unless = (before) => {
    const state = document.querySelector(".theatre").textContent + document.querySelector(".roam").dataset.at;
    return state !== before && state;
  };
  const before = await page.evaluate(unless, "");
  await target.click();
  await page.waitForFunction(unless, before);
  await settled(page);
}

const choose = (page, label) => press(page, page.locator(".interview button", { hasText: label }).first());

async function leadToSomeone(page) {
  if (await page.locator(".interview").count()) await choose(page, "Goodbye");
  for (let step = 0; !(await page.locator(".interview").count()); step++) {
    assert.ok(step < 20);
    await press(page, page.locator(".talk, [data-lead]").last());
  }
  return page.locator(".interview h1").innerText();
}

test("a player asks at the inn, finds the giver, finishes a quest, and the change outlasts a reload", async (t) => {
  const province = JSON.parse(
    execFileSync(binary, ["gen", "provinces", "--seed", "7", "--json"], { maxBuffer: 1 << 24 }),
  );
  const first = province.quests.find(({ plot }) => plot === "notice_in_the_hat");
  const giver = province.npcs.find(({ id }) => id === first.giver);
  const oldShop = province.shops.find(({ id }) => id === giver.shop).name.slice(4);

  const page = await open(t, "7");
  await settled(page);
  await shoot(page, "society-arrival");
  await page.keyboard.press("Enter");
  await page.waitForSelector(".bearings");
  assert.match(await page.locator(".lead").innerText(), /inn/i);
  await shoot(page, "society-square");
  await audit(page);

  // The inn faces the square, so its door can be walked to with the keys.
  for (const [key, at] of [["ArrowUp", "25 26"], ...[26, 27, 28, 29, 30, 31].map((x) => ["ArrowRight", `${x} 26`])]) {
    await page.keyboard.press(key);
    await page.waitForSelector(`.roam[data-at="${at}"]`);
  }
  await shoot(page, "society-door");
  await page.keyboard.press("ArrowUp");
  await page.waitForSelector('.roam[data-at="7 9"]');
  await settled(page);
  assert.match(await page.locator(".whereabouts").innerText(), /^The Odd Ox, Eelpool/);
  await shoot(page, "society-inn");
  await leadToSomeone(page);
  await choose(page, "Who needs help?");
  assert.ok((await said(page)).includes(giver.name));
  await shoot(page, "society-rumours");
  await audit(page);
  await choose(page, `Where is ${giver.name}?`);
  assert.ok((await said(page)).includes(oldShop));

  assert.equal(await leadToSomeone(page), giver.name);
  await choose(page, "What is the matter?");
  assert.ok((await said(page)).includes(first.text));
  await shoot(page, "society-offer");
  await choose(page, "another place");
  await leadToSomeone(page);
  const newShop = (await page.locator(".roam").getAttribute("data-title")).split(",")[0].slice(4);
  await choose(page, "room for one more");
  await leadToSomeone(page);
  await choose(page, "This is for you");
  assert.equal(await leadToSomeone(page), giver.name);
  await choose(page, "It is done");
  await shoot(page, "society-thanks");
  await choose(page, "Goodbye");

  await page.reload();
  await settled(page);
  if (await page.locator(".talk").count()) await page.keyboard.press("Enter");
  assert.equal(await page.locator("[data-gauge=purse]").innerText(), `Coins ${60 + first.pay}`);
  await press(page, page.getByRole("button", { name: "People" }));
  await choose(page, giver.name);
  const about = await page.locator(".interview header").innerText();
  assert.ok(newShop !== oldShop && about.includes(newShop), about);
  await shoot(page, "society-page");
  await audit(page);
  await choose(page, "Close");
  await press(page, page.getByRole("button", { name: "Bag" }));
  assert.match(await page.locator(".page").innerText(), new RegExp(`${giver.name} now works as .* at the ${newShop}`));
  await shoot(page, "society-bag");
  await audit(page);
});

test("the map leads to the coach, and a phone can ride it and trade", async (t) => {
  const page = await open(t, "2", PHONE);
  await settled(page);
  await press(page, page.locator(".talk"));
  await shoot(page, "society-phone");
  await press(page, page.getByRole("button", { name: "Map" }));
  assert.equal(await page.locator(".atlas g text").count(), 14);
  await shoot(page, "society-phone-map");
  await audit(page);
  const nexus = (await page.locator(".options-of button", { hasText: "nexus" }).innerText()).split(/\s/)[0];
  await choose(page, nexus);
  assert.equal(await leadToSomeone(page), "The coach");
  await page.setViewportSize({ width: 1280, height: 860 });
  await shoot(page, "society-coach");
  await audit(page);
  await press(
    page,
    page
      .locator(".atlas g", { hasText: `${nexus}, nexus` })
      .locator("circle")
      .last(),
  );
  assert.equal(await page.locator(".roam").getAttribute("data-title"), nexus);
  await shoot(page, "society-nexus");
  await page.setViewportSize(PHONE.viewport);
  await leadToSomeone(page);
  await choose(page, "Your work");
  await shoot(page, "society-phone-talk");
  await choose(page, "Buy and sell");
  const purse = () => page.locator(".shop footer strong").innerText().then(Number);
  const before = await purse();
  await press(page, page.locator(".shop [data-command^=buy]").first());
  assert.ok((await purse()) < before);
});
