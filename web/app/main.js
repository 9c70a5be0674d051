// Loads the game, and starts it on the page.

import { keepSoundPlaying } from "./audio.js";
import { element, gameShown, showCrash, showMessage } from "./messages.js";
import init from "./ramrod.js";
import { claimStorage } from "./storage.js";
import { startWorkers } from "./workers.js";

/**
 * Shows the download's progress.
 * @param {Worker} unpacker
 * @returns {Promise<WebAssembly.Module>}
 */
function programFrom(unpacker) {
  const progress = element("#progress", HTMLProgressElement);
  return new Promise((resolve, reject) => {
    unpacker.onerror = (error) => reject(error.message ?? "A worker could not be started.");
    unpacker.onmessage = ({ data: { bytes, module, error } }) => {
      if (bytes) {
        progress.value += bytes;
      } else if (module) {
        resolve(module);
      } else if (error) {
        reject(error);
      }
    };
  });
}

function hasWebGl2() {
  const trial = document.createElement("canvas").getContext("webgl2");
  trial?.getExtension("WEBGL_lose_context")?.loseContext();
  return trial !== null;
}

/** The game takes every key that reaches its canvas, and these are the browser's. */
function leaveKeysToTheBrowser() {
  const withControl = ["r", "l", "+", "=", "-", "0"];
  const pass = (/** @type {KeyboardEvent} */ key) => {
    if (key.key === "F12" || ((key.ctrlKey || key.metaKey) && withControl.includes(key.key))) {
      key.stopPropagation();
    }
  };
  addEventListener("keydown", pass, { capture: true });
}

async function play() {
  const unpacker = new Worker(new URL("unpacker.js", import.meta.url), { type: "module" });
  const program = programFrom(unpacker);
  // A worker needs the page's help to start, and a first WebGL context holds the page up.
  await new Promise((started) => {
    unpacker.addEventListener("message", started);
    unpacker.addEventListener("error", started);
  });
  if (!hasWebGl2()) {
    unpacker.terminate();
    return showMessage("no-webgl");
  }
  claimStorage(() => showMessage("other-tab"));
  const module = await program;
  unpacker.terminate();

  addEventListener("error", (event) => showCrash(event.message));
  const canvas = element("#game", HTMLCanvasElement);
  canvas.addEventListener("webglcontextlost", () => showCrash("The graphics driver was reset."));
  addEventListener("hashchange", () => location.reload());
  leaveKeysToTheBrowser();
  keepSoundPlaying();
  await init({ module_or_path: module });
  await gameShown;
  startWorkers(module);
  // Without it, as on a plain http:// host, the game only lacks a copy to open offline.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

for (const button of document.querySelectorAll(".reload")) {
  button.addEventListener("click", () => location.reload());
}
play().catch((error) => showMessage("not-loaded", String(error)));
