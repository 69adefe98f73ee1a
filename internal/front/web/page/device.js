// What the page asks of the phone. Over plain http a browser offers none of the first
// three, and the arcade does without.

/** Makes the arcade work offline, and looks for a newer release. */
export async function keepOffline() {
  try {
    const registration = await navigator.serviceWorker?.register("worker.js");
    await registration?.update();
  } catch {
    // There is no network, or site data is blocked. The next load tries again.
  }
}

/** Asks that saves be kept after a long time away. Firefox puts the question to the player. */
export async function keepSaves() {
  try {
    await navigator.storage?.persist?.();
  } catch {
    // Site data is blocked, so there are no saves to keep.
  }
}

/** The manifest keeps the installed app upright, which suits a phone. This lets it turn on a tablet. */
export async function letTabletTurn() {
  const narrowestTablet = 600;
  if (Math.min(screen.width, screen.height) < narrowestTablet) return;
  try {
    await /** @type {{lock(to: string): Promise<void>}} */ (/** @type {unknown} */ (screen.orientation)).lock("any");
  } catch {
    // This is a browser's tab, a computer or an iPad, none of which the manifest holds upright.
  }
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

let awake = false;

/** Whether a run is being played. */
export const inPlay = () => awake;

/**
 * A hidden page loses the lock, but is also paused, and so asks again.
 * @param {boolean} wanted
 */
export function keepAwake(wanted) {
  awake = wanted;
  if (wanted) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    void wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

/**
 * @param {string} text
 * @param {string} url
 */
export function share(text, url) {
  navigator.share({ title: "Pocket Arcade", text, url }).catch(() => {}); // the player thought better of it
}

/**
 * Uses the old way first, which works over plain http and says at once if it did.
 * @param {string} text
 */
export function copy(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  document.body.append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  if (!copied) navigator.clipboard?.writeText(text).catch(() => {});
  return copied || "clipboard" in navigator;
}

/** Over plain http there is only the browser's own way to paste. */
export const canPaste = Boolean(navigator.clipboard?.readText);

export const paste = () => navigator.clipboard.readText();
