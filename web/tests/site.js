// The built site on a plain static host, and a Chromium to visit it. `scripts/test-web` names the
// site's folder in RAMROD_SITE, and the desktop game in RAMROD_DESKTOP.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";

import { chromium } from "playwright-core";

import { SCALE, Tab } from "./tab.js";

const SUB_PATH = "/games/ramrod/";
const TYPES = { ".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".wasm": "application/wasm" };
const SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
const STILL = { version: 1, settings: { pace: "instant", reduced_motion: true } };

/** Serves a folder on loopback, with no header but each file's type. */
export async function serve(folder) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const file = join(folder, path.slice(SUB_PATH.length) || "index.html");
    const contents = path.startsWith(SUB_PATH) && (await readFile(file).catch(() => false));
    response.writeHead(contents ? 200 : 404, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(contents || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, stop };
}

export function launch(flags = []) {
  const places = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? places.find(existsSync), args: [...SOFTWARE_WEBGL, ...flags] });
}

/** A browser that has never seen the game. It is closed when the test ends. */
export async function visit(test, { flags = [], ...device } = {}) {
  const scaled = [`--force-device-scale-factor=${SCALE}`, ...flags];
  const [host, browser] = await Promise.all([serve(process.env.RAMROD_SITE), launch(scaled)]);
  const folder = mkdtempSync(join(tmpdir(), "ramrod-"));
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, deviceScaleFactor: SCALE, ...device });
  test.after(async () => {
    await browser.close();
    host.stop();
    rmSync(folder, { recursive: true });
  });
  await context.addInitScript(() => (globalThis.ramrodProbe = "null"));
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));

  const blank = async () => new Tab(await context.newPage());
  const open = async (address = host.address) => (await blank()).open(address);
  const openStill = async () => {
    const tab = await open();
    await tab.importFile("settings.json", JSON.stringify(STILL), "The settings are now");
    return tab;
  };
  const env = { ...process.env, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const desktop = (call, input = "") =>
    execFileSync(process.env.RAMROD_DESKTOP, call, { input, env, cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 });
  return { host, context, folder, requests, blank, open, openStill, desktop };
}
