// The game's files, in local storage. The tab that was opened last owns them, and no other can write.

const FILES = "ramrod:";
const OWNER = "ramrod-owner";
const thisTab = String(crypto.getRandomValues(new Uint32Array(1))).padStart(10, "0");

/** @type {Storage | undefined} It stays unset if the browser refuses the page any storage. */
let storage;
/** @type {() => void} */
let onLost;

/** @param {() => void} lost Called when another tab claims the storage. */
export function claimStorage(lost) {
  onLost = lost;
  try {
    storage = localStorage;
    storage.setItem(OWNER, thisTab);
  } catch {
    // The game says what is wrong when it first saves.
  }
  addEventListener("storage", isOwner);
  addEventListener("pageshow", isOwner);
}

/** @returns {boolean} */
function isOwner() {
  const owner = storage?.getItem(OWNER) ?? thisTab;
  if (owner !== thisTab) {
    onLost();
  }
  return owner === thisTab;
}

/** @returns {string[]} */
export function storedPaths() {
  const keys = Object.keys(storage ?? {}).filter((key) => key.startsWith(FILES));
  return keys.map((key) => key.slice(FILES.length));
}

/**
 * @param {string} path
 * @returns {string | undefined}
 */
export function load(path) {
  return storage?.getItem(FILES + path) ?? undefined;
}

/**
 * @param {string} path
 * @param {string | undefined} item With none, the file is removed.
 * @returns {"stored" | "full" | "refused"}
 */
export function store(path, item) {
  if (!storage || !isOwner()) {
    return "refused";
  }
  try {
    if (item === undefined) {
      storage.removeItem(FILES + path);
    } else {
      storage.setItem(FILES + path, item);
    }
    return "stored";
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
  }
}
