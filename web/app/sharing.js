// Links and files, on their way into the game and out of it.

import { element } from "./messages.js";

/**
 * The fragment is taken out of the address, so that a reload does not begin the battle again.
 * @returns {string | undefined}
 */
export function takeLink() {
  const fragment = location.hash.slice(1);
  history.replaceState(null, "", location.pathname + location.search);
  return fragment || undefined;
}

/** @param {string} fragment */
export function showLink(fragment) {
  const link = element("#link", HTMLInputElement);
  const copy = element("#copy", HTMLButtonElement);
  link.value = new URL(`#${fragment}`, location.href).href;
  copy.textContent = "Copy";
  copy.onclick = async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      copy.textContent = "Copied";
    } catch {
      // A frame may be denied the clipboard.
      copy.textContent = "Copy the selected text yourself";
    }
  };
  element("#share", HTMLDialogElement).showModal();
  link.select();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function chooseFiles() {
  element("#files", HTMLInputElement).click();
}

/**
 * @param {(name: string, contents: Uint8Array) => void} receive Called for each file that is chosen or dropped.
 * @param {number} largest No more than a byte past this is read.
 */
export function onFile(receive, largest) {
  const take = async (/** @type {FileList | null | undefined} */ files) => {
    for (const file of [...(files ?? [])]) {
      // A folder can be dropped but not read, and the game refuses it as an empty file.
      const contents = await file.slice(0, largest + 1).arrayBuffer().catch(() => new ArrayBuffer(0));
      receive(file.name, new Uint8Array(contents));
    }
  };
  const chooser = element("#files", HTMLInputElement);
  chooser.onchange = () => take(chooser.files).then(() => (chooser.value = ""));
  addEventListener("dragover", (drag) => drag.preventDefault());
  addEventListener("drop", (drop) => {
    drop.preventDefault();
    take(drop.dataTransfer?.files);
  });
}
