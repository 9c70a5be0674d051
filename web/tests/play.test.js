import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { playToTheEnd } from "./player.js";
import { visit } from "./site.js";

test("a newcomer plays the first lesson to its end, and the page asks nothing of another address", async (t) => {
  const { host, open, requests } = await visit(t);
  const tab = await open();
  for (const next of ["LESSON 1", "To the field", "Pick F4"]) {
    await tab.key("Enter");
    await tab.expectText(next);
  }
  await tab.click("F4");
  await tab.press("Confirm");
  await tab.expectText("Now the Action");
  const { state, orders } = await playToTheEnd(tab);
  assert.ok(state.winner && orders.some((order) => order.startsWith("attack nib")), String(orders));
  assert.deepEqual(requests.filter((address) => !address.startsWith(host.address)), []);
});

test("a whole battle gives the desktop's save, byte for byte, with the AI's decisions made there too", async (t) => {
  const { openStill, desktop, folder } = await visit(t);
  const tab = await openStill();
  await tab.pressEach("Play", "The Toll Gate", "Clear");
  await tab.page.keyboard.type("12");
  await tab.press("Begin");
  await playToTheEnd(tab);
  await tab.reload();
  const exported = await tab.exportFile(/toll-gate/);

  const { history, seed } = JSON.parse(exported).battle;
  assert.ok(seed === 12 && history.length > 20);
  const orders = history.flatMap((entry) => entry.order ?? []);
  const run = (lines, ...flags) => desktop(["run", "toll-gate", "--seed", "12", ...flags], lines.join("\n"));
  const answers = run(["state", ...orders], "--json").trim().split("\n").map((line) => JSON.parse(line));
  const lines = orders.map((order, place) => (answers[place].state.decision.side === "red" ? "ai veteran" : order));
  run(lines, "--save", "desktop.json");
  const saved = JSON.parse(readFileSync(join(folder, "desktop.json"), "utf8"));
  assert.deepEqual(saved.battle.history, history);

  writeFileSync(join(folder, "exported.json"), exported);
  desktop(["run", "--resume", "exported.json", "--save", "again.json"]);
  assert.equal(readFileSync(join(folder, "again.json"), "utf8"), exported);
});

test("a campaign outlives a reload in camp and another in battle", async (t) => {
  const tab = await (await visit(t)).openStill();
  await tab.pressEach("Campaign", "begin/The Late Post", "Skip", "goes/tobit");
  await tab.reload();
  await tab.pressEach("Continue", "Skip", "March", "To the field");
  const { state } = await tab.waitFor("a decision", (seen) => seen.prompting);
  await tab.click(state.units.hanne.at);
  await tab.press("End Activation");
  const before = await tab.waitFor("the enemy's answer", (seen) => seen.prompting && seen.orders.length > 3);

  await tab.reload();
  await tab.press("Continue");
  const after = await tab.waitFor("the battle", (seen) => seen.prompting);
  assert.equal(after.state.units.hanne.activations, 0);
  assert.deepEqual(after.state.units, before.state.units);
});

test("the page goes on drawing while a marshal thinks, and a hint and a review come back", async (t) => {
  const tab = await (await visit(t)).openStill();
  await tab.pressEach("Play", "The Toll Gate", "red/Marshal", "Begin");
  await tab.waitFor("a decision", (seen) => seen.prompting);
  await tab.key("h");
  await tab.expectText("The marshal would");
  const jobs = (worker) => worker.evaluate(() => performance.getEntriesByType("measure").map((job) => job.name));
  assert.match(String(await Promise.all(tab.page.workers().map(jobs))), /Advise/);
  await tab.pressEach("Menu", "Concede", "Give up", "Review");
  await tab.waitFor("the review", (seen) => /cost the most|no costly decision/i.test(seen.texts));
});

test("fingers preview, confirm, hold, pan and zoom", async (t) => {
  const tab = await (await visit(t, { hasTouch: true })).open();
  tab.byTouch = true;
  await tab.pressEach("Learn to play", "lesson-stakes", "To the field");
  const start = (await tab.waitFor("a decision", (seen) => seen.prompting)).state.units;

  const held = await tab.swipe([await tab.placeOf(start.nib.at)], async () => {
    await tab.waitFor("the thief's card", (seen) => seen.pointing === start.nib.at);
    await tab.page.waitForTimeout(1500);
  });
  assert.equal(held.buttons.Confirm, undefined);

  assert.equal((await tab.click("F4")).state.units.ana.at, start.ana.at);
  await tab.press("Confirm");
  const { board } = await tab.waitFor("the Move", (seen) => seen.state.units.ana.at === "F4");

  const pinched = await tab.swipe([[200, 175], [250, 175]], [[175, 175], [275, 175]], [[150, 175], [300, 175]]);
  assert.ok(pinched.board.space > board.space);
  const dragged = await tab.swipe([[250, 175]], [[235, 175]], [[200, 175]]);
  assert.ok(dragged.board.corner[0] < pinched.board.corner[0]);
  assert.deepEqual(dragged.orders, pinched.orders);
});
