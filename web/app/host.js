// All that the game calls on the page. src/platform/browser/page.rs declares the same list.

export { showCrash, showGame } from "./messages.js";
export { chooseFiles, download, onFile, showLink, takeLink } from "./sharing.js";
export { load, store, storedPaths } from "./storage.js";
export { dropJob, isWorker, serveJobs, startJob } from "./workers.js";

/**
 * A test asks what is on the screen by defining `ramrodProbe` before the game starts.
 * @returns {boolean}
 */
export function isProbed() {
  return "ramrodProbe" in globalThis;
}

/** @param {string} seen */
export function probe(seen) {
  Object.assign(globalThis, { ramrodProbe: seen });
}
