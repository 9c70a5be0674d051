import assert from "node:assert/strict";
import { test } from "node:test";

import { visit } from "./site.js";

test("a level made in the editor opens from its link in another browser, and its text stays text", async (t) => {
  const name = "<img src=x>";
  const designer = await (await visit(t)).open();
  await designer.pressEach("Editor", "The level: name, setting, rounds…", "/name");
  await designer.page.keyboard.type(name);
  await designer.key("Enter");
  const { hash } = new URL(await designer.linkFrom("Link"));
  await designer.page.close();

  const { host, open, requests } = await visit(t);
  const friend = await open(host.address + hash);
  assert.equal((await friend.expectText(name)).screen, "Battle");
  assert.ok(!requests.includes(`${host.address}x`));
});

test("the desktop's link to a replay plays it, and one that is cut short is refused by name", async (t) => {
  const { host, open, desktop } = await visit(t);
  desktop(["run", "toll-gate", "--seed", "1", "--save", "battle.json"], "ai veteran\nai veteran\nconcede\n");
  const link = desktop(["link", "--replay", "battle.json", "--site", host.address]).trim();
  const tab = await open(link);
  await tab.waitFor("the replay", (seen) => seen.buttons["take over/both"]);
  await tab.open(link.slice(0, -40));
  assert.equal((await tab.expectText("cut short")).screen, "Title");
});
