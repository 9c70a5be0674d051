// Loads the game, and starts it on the page.

import { keepSoundPlaying } from "./audio.js";
import { decompress } from "./fzstd.js";
import { element, gameShown, showCrash, showMessage } from "./messages.js";
import init from "./ramrod.js";
import { claimStorage } from "./storage.js";
import { startWorkers } from "./workers.js";

/**
 * The program is stored compressed, so that it is small whatever the host does. Browsers can
 * unpack only gzip themselves, which would be two fifths larger.
 * @returns {Promise<WebAssembly.Module>}
 */
async function compile() {
  const response = await fetch(new URL("ramrod.bin", import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(`${response.url} gave the status ${response.status}.`);
  }
  const progress = element("#progress", HTMLProgressElement);
  const counter = new TransformStream({
    transform(chunk, next) {
      progress.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  const packed = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  return WebAssembly.compile(decompress(new Uint8Array(packed)));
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
  const trial = document.createElement("canvas").getContext("webgl2");
  if (!trial) {
    return showMessage("no-webgl");
  }
  trial.getExtension("WEBGL_lose_context")?.loseContext();
  claimStorage(() => showMessage("other-tab"));
  const module = await compile();

  addEventListener("error", (event) => showCrash(event.message));
  const canvas = element("#game", HTMLCanvasElement);
  canvas.addEventListener("webglcontextlost", () => showCrash("The graphics driver was reset."));
  addEventListener("hashchange", () => location.reload());
  leaveKeysToTheBrowser();
  keepSoundPlaying();
  await init({ module_or_path: module });
  // Starting them takes time from the first screen, which needs none.
  await gameShown;
  startWorkers(module);
  // Without it, as on a plain http:// host, the game only lacks a copy to open offline.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

for (const button of document.querySelectorAll(".reload")) {
  button.addEventListener("click", () => location.reload());
}
play().catch((error) => showMessage("not-loaded", String(error)));
