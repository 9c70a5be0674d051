import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { serve, visit } from "./site.js";
import { Tab } from "./tab.js";

const stored = (tab) => tab.page.evaluate(() => Object.entries(localStorage).sort());

/** With this seed the enemy goes first, so there are orders to save. */
async function beginABattle(tab) {
  await tab.pressEach("Play", "The Toll Gate", "Clear");
  await tab.page.keyboard.type("12");
  await tab.press("Begin");
  return tab.waitFor("a decision", (seen) => seen.prompting);
}

test("the game opens with its host gone", async (t) => {
  const { host, open } = await visit(t);
  const tab = await open();
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  host.stop();
  await tab.reload();
  await beginABattle(tab);
});

test("the game runs and saves in another site's frame", async (t) => {
  const { host, context, folder } = await visit(t);
  writeFileSync(join(folder, "index.html"), `<body style="margin: 0">
    <iframe src="${host.address}" width="1280" height="720" style="border: 0; display: block"></iframe>`);
  const shop = await serve(folder);
  t.after(shop.stop);
  const page = await context.newPage();
  const enter = async () => {
    await page.goto(shop.address);
    return new Tab(page, page.frames()[1]).started();
  };
  await beginABattle(await enter());
  await (await enter()).waitFor("Continue", (seen) => seen.buttons.Continue);
});

test("a second tab stops the first, which can then write nothing", async (t) => {
  const { open } = await visit(t);
  const first = await open();
  await beginABattle(first);
  const second = await open();
  await first.page.getByText("Ramrod is open in another tab").waitFor();
  const before = await stored(second);
  const write = async () => {
    const { store } = await import(new URL("storage.js", globalThis.document.querySelector("script").src));
    return store("/settings.json", "late");
  };
  assert.equal(await first.page.evaluate(write), "refused");
  assert.deepEqual(await stored(second), before);
  await second.press("Continue");
  await second.waitFor("the battle", (seen) => seen.prompting);
});

test("full storage is said", async (t) => {
  const tab = await (await visit(t)).open();
  await tab.page.evaluate(() => {
    for (let size = 1 << 24; size > 0; size >>= 1) {
      try {
        localStorage.setItem(size, "x".repeat(size));
      } catch {
        // A smaller item may still fit.
      }
    }
  });
  await beginABattle(tab);
  await tab.expectText("storage is full");
});

test("refused storage is said, and the game still plays", async (t) => {
  const { context, open } = await visit(t);
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(globalThis, "localStorage", { get });
  });
  const tab = await open();
  await beginABattle(tab);
  await tab.expectText("does not let this page store");
});

test("a save of the first release is imported, and goes on", async (t) => {
  const tab = await (await visit(t)).open();
  const save = readFileSync(new URL("../../tests/saves/version-1.json", import.meta.url));
  await tab.importFile("old.json", save, "is now among the saved battles");
  await tab.press("Continue");
  await tab.waitFor("the battle", (seen) => seen.prompting);
});

test("a crash is said, and the battle is kept", async (t) => {
  const tab = await (await visit(t)).open();
  const { state } = await beginABattle(tab);
  await tab.page.evaluate(() => {
    globalThis.document.querySelector("#game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  });
  await tab.page.getByText("Ramrod has crashed").waitFor();
  await tab.reload();
  await tab.press("Continue");
  assert.deepEqual((await tab.waitFor("the battle", (seen) => seen.prompting)).state.units, state.units);
});

test("a browser with no WebGL2 is told so, before the download", async (t) => {
  const { host, blank, requests } = await visit(t, { flags: ["--disable-webgl2"] });
  const { page } = await blank();
  await page.goto(host.address);
  await page.getByText("Ramrod needs WebGL2").waitFor();
  assert.ok(!requests.some((address) => address.endsWith("ramrod.bin")));
});
