// What the page itself shows, in place of the game. The words are in index.html.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) {
    throw new Error(`The page has no ${selector}.`);
  }
  return found;
}

/** @type {(nothing?: unknown) => void} */
let tellShown;
export const gameShown = new Promise((resolve) => (tellShown = resolve));

/** Takes away the loading screen. */
export function showGame() {
  tellShown();
  element("#loading", HTMLElement).hidden = true;
  element("#game", HTMLCanvasElement).focus();
}

/**
 * Covers the game until the page is reloaded. The first message stays, as others follow from it.
 * @param {"no-webgl" | "not-loaded" | "crashed" | "other-tab"} id
 * @param {string} [cause]
 */
export function showMessage(id, cause = "") {
  if (document.querySelector("[role=alert]:not([hidden])")) {
    return;
  }
  element("#loading", HTMLElement).hidden = true;
  element("#game", HTMLCanvasElement).inert = true;
  element(`#${id}`, HTMLElement).hidden = false;
  document.querySelector(`#${id} .cause`)?.append(cause);
}

/** @param {string} cause */
export function showCrash(cause) {
  console.error(cause);
  if (typeof document === "undefined") {
    postMessage({ crash: cause });
  } else {
    showMessage("crashed", cause);
  }
}
