// Hands the player a file. ../bridge/files.go is the other half.
//
// Only a save picker or a share sheet says what became of a file. A download says nothing,
// and a browser may ignore one that no press started. So a download comes with a bar
// under the stage, whose button tries again from inside a press.

/** @typedef {{kind: "saved" | "shared" | "cancelled" | "unavailable", name?: string}} Outcome */

const bar = /** @type {HTMLElement} */ (document.getElementById("offer"));
const label = /** @type {HTMLElement} */ (document.getElementById("offer-label"));
const saveButton = /** @type {HTMLElement} */ (document.getElementById("offer-save"));

/** @type {{file: File, depth?: number} | null} The file in the bar, and the depth of the screen that tells of it. */
let offered = null;

/**
 * Saves a file in a way that tells its outcome, if the browser has one and allows it now.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} data
 * @returns {Promise<Outcome>} which is rejected if saving fails
 */
export async function saveAndConfirm(name, data) {
  withdrawOffer();
  const file = toFile(name, data);
  return needsShareSheet(file) ? shareFile(file) : saveWithPicker(file);
}

/**
 * Asks for a download, where that can work, and shows the bar.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} data
 * @returns {boolean} whether it asked for a download
 */
export function offerFile(name, data) {
  const file = toFile(name, data);
  offered = { file };
  label.textContent = name;
  document.body.classList.add("offering");
  if (needsShareSheet(file)) return false;
  download(file);
  return true;
}

/**
 * Takes the bar away when the player leaves the screen that told of the file.
 * @param {number} depth of the screen being shown
 */
export function followOffer(depth) {
  if (!offered) return;
  offered.depth ??= depth;
  if (offered.depth !== depth) withdrawOffer();
}

/** Makes the bar work. */
export function listenToOffer() {
  saveButton.addEventListener("click", () => void saveOffered());
  // The stage listens on the window, and must not take the bar's presses for its own.
  bar.addEventListener("pointerdown", (event) => event.stopPropagation());
  for (const type of ["keydown", "keypress"]) {
    bar.addEventListener(type, (event) => {
      const { key } = /** @type {KeyboardEvent} */ (event);
      if (key === "Enter" || key === " ") event.stopPropagation();
    });
  }
}

async function saveOffered() {
  if (!offered) return;
  const { file } = offered;
  if (!needsShareSheet(file)) {
    download(file);
    return;
  }
  const outcome = await shareFile(file).catch(() => null);
  label.textContent = outcome?.kind === "shared" ? `Done: ${file.name}` : `Not saved: ${file.name}`;
}

function withdrawOffer() {
  offered = null;
  document.body.classList.remove("offering");
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} data
 */
function toFile(name, data) {
  return new File([data], name, { type: "application/octet-stream" });
}

/**
 * An app on the home screen of iOS has no list of downloads.
 * @param {File} file
 */
function needsShareSheet(file) {
  return navigator.standalone === true && navigator.canShare?.({ files: [file] }) === true;
}

/**
 * @param {File} file
 * @returns {Promise<Outcome>}
 */
async function shareFile(file) {
  try {
    await navigator.share({ files: [file] });
    return { kind: "shared" };
  } catch (error) {
    return refusal(error);
  }
}

/**
 * @param {File} file
 * @returns {Promise<Outcome>}
 */
async function saveWithPicker(file) {
  if (!window.showSaveFilePicker) return { kind: "unavailable" };
  let handle;
  try {
    handle = await window.showSaveFilePicker({ suggestedName: file.name });
  } catch (error) {
    return refusal(error);
  }
  const stream = await handle.createWritable();
  await stream.write(file);
  await stream.close();
  return { kind: "saved", name: handle.name };
}

/**
 * Tells the player's own Cancel from a browser that would not ask, as when the press is too long ago.
 * @param {unknown} error
 * @returns {Outcome}
 */
function refusal(error) {
  const cancelled = error instanceof DOMException && error.name === "AbortError";
  return { kind: cancelled ? "cancelled" : "unavailable" };
}

/** @param {File} file */
function download(file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
