// The part that the page uses of ramrod.js, which wasm-bindgen writes.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
