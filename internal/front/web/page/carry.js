// Hands bytes from one load of the page to the next, in the tab's own storage. That
// keeps working when the browser has lost its connection to IndexedDB.

const key = "pocket-arcade carry";
/** A function takes only so many arguments. */
const bytesAtOnce = 8192;

/**
 * Keeps the bytes and reloads the page. If they cannot be kept, it does neither.
 * @param {Uint8Array} bytes
 * @returns {string} why they cannot be kept, or ""
 */
export function reload(bytes) {
  if (bytes.length === 0) {
    dropCarried();
  } else {
    try {
      sessionStorage.setItem(key, toText(bytes));
    } catch (error) {
      return String(error);
    }
  }
  location.reload();
  return "";
}

/** @returns {Uint8Array | null} what the load before this one kept */
export function carried() {
  try {
    const text = sessionStorage.getItem(key);
    return text === null ? null : Uint8Array.from(text, (character) => character.charCodeAt(0));
  } catch {
    return null; // Storage is blocked, so nothing was kept.
  }
}

/** Forgets what was carried. */
export function dropCarried() {
  try {
    sessionStorage.removeItem(key);
  } catch {
    // Storage is blocked, so nothing was kept.
  }
}

/**
 * Uses one character for each byte, since the storage holds only about five million.
 * @param {Uint8Array} bytes
 */
function toText(bytes) {
  let text = "";
  for (let start = 0; start < bytes.length; start += bytesAtOnce) {
    text += String.fromCharCode(...bytes.subarray(start, start + bytesAtOnce));
  }
  return text;
}
