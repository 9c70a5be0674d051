// A worker that fetches the program and compiles it, while the page starts WebGL.

import { decompress } from "./fzstd.js";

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
  const counter = new TransformStream({
    transform(chunk, next) {
      postMessage({ bytes: chunk.length });
      next.enqueue(chunk);
    },
  });
  const packed = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  return WebAssembly.compile(decompress(new Uint8Array(packed)));
}

compile().then(
  (module) => postMessage({ module }),
  (error) => postMessage({ error: String(error) }),
);
