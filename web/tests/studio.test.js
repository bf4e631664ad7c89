import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { audit, closeBrowser, host, press, root, scratch, shoot, template, visit } from "./harness.js";

after(closeBrowser);

async function enter(t, task, folder, options) {
  const { url } = await host(t, [task, folder]);
  const page = await visit(t, url, { reducedMotion: "reduce", viewport: { width: 1500, height: 900 }, ...options });
  await page.locator("main").waitFor();
  return page;
}

const open = (page, panel) => page.getByRole("navigation", { name: "Panels" }).getByText(panel).click();
const verdict = (page, wanted) => page.locator(`.verdict[data-verdict="${wanted}"]`).waitFor();

async function save(page) {
  await page.keyboard.press("Control+s");
  await page.getByRole("button", { name: "Save", exact: true }).waitFor();
}

/** Where a tile is on the screen, on a map that has been fitted to its canvas. */
async function spot(board, size, [x, y]) {
  await board.evaluate((canvas) => new Promise((done) => setInterval(() => canvas.width !== 300 && done(), 20)));
  const box = await board.boundingBox();
  const zoom = [48, 40, 32, 24, 20, 16].find((zoom) => zoom * size[0] < box.width && zoom * size[1] < box.height);
  return [
    box.x + box.width / 2 + zoom * (x + 0.5 - size[0] / 2),
    box.y + box.height / 2 + zoom * (y + 0.5 - size[1] / 2),
  ];
}

async function link(page, from, to) {
  await press(page, "Things");
  await press(page, "Loading zone");
  await page.mouse.click(...(await spot(page.locator(".easel .board"), from.size, from.at)));
  await page.getByLabel("Map to lead to").selectOption({ label: to.map });
  await page.mouse.click(...(await spot(page.locator("dialog canvas.board"), to.size, to.at)));
  await page.getByText(`The player lands at ${to.at.join(" ")}.`).waitFor();
  await press(page, "Link");
}

test("an author paints a map, links it, finds a dead end, repairs it and wins, all in the studio", async (t) => {
  const [folder, HOME, ATTIC] = [template("rpg"), [11, 7], [9, 7]];
  const [page, read] = [await enter(t, "studio", folder), (path) => readFileSync(join(folder, path), "utf8")];
  const [board, home] = [page.locator(".easel .board"), read("maps/home.map")];
  await verdict(page, "proved");

  await press(page, "New map");
  await page.getByLabel("Name", { exact: true }).fill("Attic");
  await page.getByLabel("Width").fill("9");
  await page.getByLabel("Height").fill("7");
  await press(page, "Create");
  await page.getByRole("button", { name: "9 × 7" }).waitFor();
  await page.locator(".palette .solid").first().click();
  await press(page, /^Rectangle/);
  await page.mouse.move(...(await spot(board, ATTIC, [0, 0])));
  await page.mouse.down();
  await page.mouse.move(...(await spot(board, ATTIC, [8, 1])), { steps: 3 });
  await page.mouse.up();
  await press(page, /^Fill/);
  await page.mouse.click(...(await spot(board, ATTIC, [4, 4])));
  await press(page, "Undo");

  await press(page, "Things");
  await press(page, "New character…");
  await page.getByLabel("Name", { exact: true }).fill("Moth");
  await page.getByLabel("What they say").fill("Mind the wool.");
  await press(page, "Create");
  await page.getByText("Choose a tile for moth.").waitFor();
  await page.mouse.click(...(await spot(board, ATTIC, [6, 3])));
  await save(page);
  await page.getByLabel("Map to edit").selectOption({ label: "home" });
  await page.getByRole("button", { name: "11 × 7" }).waitFor();
  await link(page, { size: HOME, at: [8, 5] }, { map: "attic", size: ATTIC, at: [2, 4] });
  await save(page);
  assert.equal(read("maps/home.map"), `${home}8|5|attic|2|4\n`);
  const rows = read("maps/attic.map").trim().split("\n").slice(2);
  assert.deepEqual([rows[0] === rows[1], rows[1] === rows[2]], [true, false]);
  assert.match(rows.at(-1), /^6\|3\|moth\|art\/sprites\//);

  await verdict(page, "dead-end");
  await open(page, "Proof");
  await page.locator(".path .fatal").getByText("go attic").waitFor();
  await press(page, "Play to the step before it");
  await page.locator(".preview .where").getByText("home 3 3").waitFor();
  await shoot(page, "studio-dead-end");
  await audit(page);

  await open(page, "Map");
  await page.getByLabel("Map to edit").selectOption({ label: "attic" });
  await page.getByRole("button", { name: "9 × 7" }).waitFor();
  await link(page, { size: ATTIC, at: [2, 6] }, { map: "home", size: HOME, at: [7, 5] });
  await save(page);
  await verdict(page, "proved");
  await audit(page);

  await press(page, /^Play from here/);
  await page.mouse.click(...(await spot(board, ATTIC, [5, 3])));
  await page.locator(".preview .where").getByText("attic 5 3").waitFor();
  const game = page.frameLocator("iframe");
  await game
    .locator(".roam[data-place=attic] canvas")
    .first()
    .click({ position: { x: 1, y: 1 } });
  await page.getByLabel("Console").fill("eval at(attic)");
  await page.keyboard.press("Enter");
  await page.locator(".ask").getByText("true").waitFor();

  await open(page, "Proof");
  const steps = await page.locator(".path code").allInnerTexts();
  await page
    .locator(".path button")
    .nth(steps.lastIndexOf("talk gran") + 1)
    .click();
  await game.locator(".talk").click();
  const won = game.getByText("You have won");
  for (let presses = 0; presses < 200 && !(await won.isVisible()); presses++)
    await page.keyboard.press("Enter", { delay: 60 });
  await won.waitFor();
});

test("opening and saving each bundled map changes no byte", async (t) => {
  const opened = { text: 0, tiled: 0 };
  for (const shelf of [join(root, "games"), join(root, "crates/talewright/templates")]) {
    for (const game of readdirSync(shelf)) {
      const [own, folder] = [join(shelf, game), join(scratch(), game)];
      const paths = readdirSync(own, { recursive: true }).filter((path) => /\.(map|tmx|tmj)$/.test(path));
      if (paths.length === 0) continue;
      cpSync(own, folder, { recursive: true });
      const page = await enter(t, "studio", folder);
      await press(page, "Preview");
      for (const path of paths) {
        const [text, isText] = [readFileSync(join(own, path), "utf8"), path.endsWith(".map")];
        const [, width, height] = text.match(isText ? /(\d+) (\d+)/ : / width="(\d+)" height="(\d+)"/);
        await page.getByLabel("Map to edit").selectOption(path.replaceAll("\\", "/"));
        await page.getByRole("button", { name: `${width} × ${height}`, disabled: !isText }).waitFor();
        const written = isText && page.waitForResponse((answer) => answer.request().method() === "PUT");
        await press(page, "Save");
        assert.ok(!written || (await written).ok(), path);
        opened[isText ? "text" : "tiled"]++;
      }
      await page.close();
      for (const path of paths) assert.deepEqual(readFileSync(join(folder, path)), readFileSync(join(own, path)), path);
    }
  }
  assert.ok(opened.text >= 5 && opened.tiled >= 18, JSON.stringify(opened));
});

test("the editor marks a mistake as it is typed, and neither a draft nor a change on disk is lost", async (t) => {
  const folder = template("adventure");
  const [page, path] = [
    await enter(t, "studio", folder, { colorScheme: "dark", statuses: [409] }),
    join(folder, "game.ini"),
  ];
  await page.locator(".panel.story svg").first().waitFor();
  await audit(page);
  await open(page, "Source");
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type("acent = red");
  await page.locator(".cm-lintRange").waitFor();
  await audit(page);
  const theirs = `${readFileSync(path, "utf8")}; from elsewhere\n`;
  writeFileSync(path, theirs);
  await page.getByText("has changed on disk").waitFor();
  await page.keyboard.press("Control+s");
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await page.getByText("has changed on disk").waitFor();
  assert.equal(readFileSync(path, "utf8"), theirs);
  await press(page, "Keep mine");
  await page.getByRole("button", { name: "Save", exact: true }).waitFor();
  assert.match(readFileSync(path, "utf8"), /acent = red$/);
});

test("under `play` the console works, and a mistake shows over the game, which keeps running", async (t) => {
  const folder = template("rpg");
  const page = await enter(t, "play", folder);
  await page.keyboard.press("Backquote");
  for (const [typed, answer] of [
    ["goto cave", /cave/],
    ["give lamp", /lamp/i],
    ["eval has(lamp) and at(cave)", /^true$/],
    ["undo", /./],
    ["eval has(lamp)", /^false$/],
  ]) {
    await page.getByLabel("Command").fill(typed);
    await page.keyboard.press("Enter");
    await page.locator(".author .answer:last-child", { hasText: answer }).waitFor();
  }
  await shoot(page, "console");
  await audit(page);
  writeFileSync(join(folder, "more.xml"), "<game>\n<item id='x' found='nowhere'/></game>");
  await page.locator(".errors").getByText("more.xml:2").waitFor();
  await page.locator(".roam[data-place=cave]").waitFor();
});
