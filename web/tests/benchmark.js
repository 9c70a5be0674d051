// What the page costs. `scripts/weigh-web` runs this, on a machine that is otherwise idle.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { launch, serve, visit } from "./site.js";

const VISITS = 5;
const SEED = "12";

function download() {
  const files = readdirSync(process.env.RAMROD_SITE, { recursive: true }).filter((file) => /^(index\.html|offline\.js|app-\d+\/.)/.test(file));
  const contents = files.map((file) => readFileSync(join(process.env.RAMROD_SITE, file)));
  const megabytes = (size) => (contents.reduce((sum, bytes) => sum + size(bytes), 0) / 1e6).toFixed(2);
  console.log(`download: ${megabytes((bytes) => bytes.length)} MB, or ${megabytes((bytes) => gzipSync(bytes).length)} MB from a host that compresses`);
}

/** The seconds that a new browser takes to reach the page's state. */
async function firstVisit(folder, selector, state) {
  const [host, browser] = await Promise.all([serve(folder), launch()]);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const start = performance.now();
  await page.goto(host.address);
  await page.waitForSelector(selector, { state, timeout: 0 });
  const took = (performance.now() - start) / 1000;
  await browser.close();
  host.stop();
  return took;
}

async function startUp() {
  const [bare, game] = [[], []];
  while (game.length < VISITS) {
    bare.push(await firstVisit(process.env.RAMROD_BARE, "canvas[alt=Drawn]", "attached"));
    game.push(await firstVisit(process.env.RAMROD_SITE, "#loading", "hidden"));
  }
  const [yardstick, title] = [bare, game].map((times) => times.sort((one, other) => one - other)[VISITS >> 1]);
  console.log(`start-up: bare ${yardstick.toFixed(2)} s, title screen ${title.toFixed(2)} s, ${(title / yardstick).toFixed(2)} times`);
}

/** The same battle between two bots, in the page's workers and on one core of the desktop. */
async function thinking(grade) {
  let leave;
  const { openStill, desktop } = await visit({ after: (cleanUp) => (leave = cleanUp) });
  const tab = await openStill();
  await tab.pressEach("Play", "The Toll Gate", `blue/${grade}`, `red/${grade}`, "Clear");
  await tab.page.keyboard.type(SEED);
  await tab.press("Begin");
  // Drawing in software would take the workers' cores.
  await tab.page.setViewportSize({ width: 64, height: 36 });
  while ((await tab.seen()).overlay !== "Result") {
    await tab.page.waitForTimeout(2000);
  }
  const { orders } = await tab.seen();
  const jobsOf = (worker) => worker.evaluate(() => performance.getEntriesByType("measure").map((job) => job.toJSON()));
  const jobs = (await Promise.all(tab.page.workers().map(jobsOf))).flat().filter((job) => job.name.endsWith("Decide"));
  const inPage = jobs.reduce((sum, job) => sum + job.duration, 0) / 1000;
  await tab.page.close();

  const start = performance.now();
  desktop(["run", "toll-gate", "--seed", SEED], `ai ${grade}\n`.repeat(orders.length));
  const onDesktop = (performance.now() - start) / 1000;
  await leave();
  console.log(`${grade}, ${orders.length} decisions: desktop ${onDesktop.toFixed(2)} s, page ${inPage.toFixed(2)} s, ${(inPage / onDesktop).toFixed(2)} times`);
}

process.env.RAYON_NUM_THREADS = "1";
download();
await startUp();
await thinking("Captain");
await thinking("Marshal");
