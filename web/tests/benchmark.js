// What the page costs. `scripts/weigh-web` runs this, on a machine that is otherwise idle.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { launch, serve, visit } from "./site.js";

const VISITS = 5;
const SEED = "12";
/** The result screen's review takes a worker for a while. */
const QUIET_MS = 15_000;

function download() {
  const files = readdirSync(process.env.RAMROD_SITE, { recursive: true }).filter((file) => /^(index\.html|offline\.js|app-\d+\/.)/.test(file));
  const contents = files.map((file) => readFileSync(join(process.env.RAMROD_SITE, file)));
  const megabytes = (size) => (contents.reduce((sum, bytes) => sum + size(bytes), 0) / 1e6).toFixed(2);
  console.log(`download: ${megabytes((bytes) => bytes.length)} MB, or ${megabytes((bytes) => gzipSync(bytes).length)} MB from a host that compresses`);
}

/** In the page: notes when `selector` first matches. Polling for it from outside would add up to half a second. */
function timeUntil(selector) {
  globalThis.reached = new Promise((resolve) => {
    const check = () => document.querySelector(selector) && resolve(performance.now());
    new MutationObserver(check).observe(document, { subtree: true, attributes: true });
  });
}

/** The seconds that a new browser takes until the page has an element that matches `selector`. */
async function firstVisit(folder, selector) {
  const [host, browser] = await Promise.all([serve(folder), launch()]);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(timeUntil, selector);
  await page.goto(host.address);
  const took = (await page.evaluate(() => globalThis.reached)) / 1000;
  await browser.close();
  host.stop();
  return took;
}

async function startUp() {
  const [bare, game] = [[], []];
  while (game.length < VISITS) {
    bare.push(await firstVisit(process.env.RAMROD_BARE, "canvas[alt=Drawn]"));
    game.push(await firstVisit(process.env.RAMROD_SITE, "#loading[hidden]"));
  }
  const [yardstick, title] = [bare, game].map((times) => times.sort((one, other) => one - other)[VISITS >> 1]);
  console.log(`start-up: bare ${yardstick.toFixed(2)} s, title screen ${title.toFixed(2)} s, ${(title / yardstick).toFixed(2)} times`);
}

/** In the page: keeps a copy of each decision that a worker is asked for. */
function keepDecisions() {
  const { postMessage } = Worker.prototype;
  globalThis.decisions = [];
  Worker.prototype.postMessage = function (job, ...rest) {
    if (job.name?.endsWith("Decide")) {
      globalThis.decisions.push(structuredClone(job));
      globalThis.decider = this;
    }
    postMessage.call(this, job, ...rest);
  };
}

/** In the page: the seconds that a worker takes to make them all again, while nothing is being drawn. */
async function decideAgain() {
  const { decider, decisions } = globalThis;
  const start = performance.now();
  for (const job of decisions.splice(0)) {
    decider.postMessage(job);
    await new Promise((answered) => (decider.onmessage = answered));
  }
  return (performance.now() - start) / 1000;
}

/** The same battle between two bots, in the page's workers and on one core of the desktop. */
async function thinking(grade) {
  let leave;
  const { openStill, desktop } = await visit({ after: (cleanUp) => (leave = cleanUp) });
  const tab = await openStill();
  await tab.page.evaluate(keepDecisions);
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
  await tab.page.waitForTimeout(QUIET_MS);
  const alone = await tab.page.evaluate(decideAgain);
  await tab.page.close();

  const start = performance.now();
  desktop(["run", "toll-gate", "--seed", SEED], `ai ${grade}\n`.repeat(orders.length));
  const onDesktop = (performance.now() - start) / 1000;
  await leave();
  const beside = (seconds) => `${seconds.toFixed(2)} s, ${(seconds / onDesktop).toFixed(2)} times`;
  console.log(`${grade}, ${orders.length} decisions: desktop ${onDesktop.toFixed(2)} s; idle page ${beside(alone)}; busy page ${beside(inPage)}`);
}

process.env.RAYON_NUM_THREADS = "1";
download();
await startUp();
await thinking("Captain");
await thinking("Marshal");
