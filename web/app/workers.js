// The workers that run the game's jobs, so that the page never waits for one.

import { showCrash } from "./messages.js";

/**
 * @typedef {object} Job
 * @property {string} name
 * @property {Uint8Array<ArrayBuffer>} input
 * @property {(output: Uint8Array) => void} finish
 */

/** @type {Map<Promise<Uint8Array>, Job>} The jobs that wait for a worker, oldest first. */
const queue = new Map();
/** @type {Worker[]} */
const idle = [];
/** @type {Map<Worker, Job>} */
const running = new Map();

/**
 * There are at least two, so that terrain is painted while the AI thinks.
 * @param {WebAssembly.Module} module
 */
export function startWorkers(module) {
  const count = Math.min(Math.max(navigator.hardwareConcurrency - 1, 2), 4);
  for (let started = 0; started < count; started++) {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = (error) => showCrash(error.message ?? "A worker could not be started.");
    worker.onmessage = ({ data }) => {
      if (data.crash) {
        return showCrash(data.crash);
      }
      running.get(worker)?.finish(data.output);
      idle.push(worker);
      handOutJobs();
    };
    worker.postMessage(module);
  }
}

function handOutJobs() {
  for (const [output, job] of queue) {
    const worker = idle.pop();
    if (!worker) {
      return;
    }
    queue.delete(output);
    running.set(worker, job);
    worker.postMessage({ name: job.name, input: job.input }, [job.input.buffer]);
  }
}

/**
 * @param {string} name
 * @param {Uint8Array} input A view of the program's memory, which is good only during this call.
 * @returns {Promise<Uint8Array>}
 */
export function startJob(name, input) {
  /** @type {Job} */
  const job = { name, input: input.slice(), finish: () => {} };
  const output = new Promise((resolve) => (job.finish = resolve));
  queue.set(output, job);
  handOutJobs();
  return output;
}

/**
 * A job that has already begun runs to its end.
 * @param {Promise<Uint8Array>} output
 */
export function dropJob(output) {
  queue.delete(output);
}

/** @returns {boolean} */
export function isWorker() {
  return typeof document === "undefined";
}

/**
 * In a worker: answers each job from the page, having first said that it is ready.
 * @param {(name: string, input: Uint8Array) => Uint8Array<ArrayBuffer>} run
 */
export function serveJobs(run) {
  onmessage = ({ data: { name, input } }) => {
    const start = performance.now();
    const output = run(name, input);
    // It shows in the browser's profiler.
    performance.measure(name, { start });
    postMessage({ output }, { transfer: [output.buffer] });
  };
  postMessage({});
}
