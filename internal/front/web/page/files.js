// Hands the player a file.
//
// A page is told nothing of a download, and a browser may ignore one that no press started.
// So a download comes with a bar under the stage, whose button tries again from inside a press.

const bar = /** @type {HTMLElement} */ (document.getElementById("offer"));
const label = /** @type {HTMLElement} */ (document.getElementById("offer-label"));
const saveButton = /** @type {HTMLElement} */ (document.getElementById("offer-save"));

/** @type {{file: File, depth?: number} | null} The file in the bar, and the depth of the screen that tells of it. */
let offered = null;

/**
 * Asks for a download, where that can work, and shows the bar.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} data
 * @returns {boolean} whether it asked for a download
 */
export function offerFile(name, data) {
  const file = new File([data], name, { type: "application/octet-stream" });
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
  try {
    await navigator.share({ files: [file] });
    label.textContent = arcadeText("file-saved", file.name);
  } catch {
    label.textContent = arcadeText("file-not-saved", file.name);
  }
}

function withdrawOffer() {
  offered = null;
  document.body.classList.remove("offering");
}

/**
 * An app on the home screen of iOS has no list of downloads.
 * @param {File} file
 */
function needsShareSheet(file) {
  return navigator.standalone === true && navigator.canShare?.({ files: [file] }) === true;
}

/** @param {File} file */
function download(file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
