// Says why the arcade cannot start. It is a plain script in plain syntax, so that it
// runs where the modules cannot.

/** @param {string} reason */
function arcadeFailed(reason) {
  const splash = /** @type {HTMLElement} */ (document.getElementById("splash"));
  if (splash.dataset.failed) return;
  splash.dataset.failed = "yes";
  splash.hidden = false;
  /** @type {HTMLElement} */ (document.getElementById("message")).textContent = "Pocket Arcade cannot run: " + reason;
}

/** These are the browsers in package.json's browserslist and in docs/install.md. */
const browsersNeeded = "It needs Safari 15.1, Chrome 88 or Firefox 90, or a later one.";

/** Go's programs use the instructions for bulk memory, which are the newest that they need. */
function canRunGo() {
  const header = [0, 97, 115, 109, 1, 0, 0, 0];
  const oneFunction = [1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
  const oneMemory = [5, 3, 1, 0, 0];
  const codeThatFillsMemory = [10, 13, 1, 11, 0, 65, 0, 65, 0, 65, 0, 252, 11, 0, 11];
  return WebAssembly.validate(new Uint8Array(header.concat(oneFunction, oneMemory, codeThatFillsMemory)));
}

if (location.protocol === "file:") {
  arcadeFailed("it has to come from a web server, not from a file. " +
    "Run “arcade serve”, or put these files on any web host.");
} else if (typeof WebAssembly !== "object") {
  arcadeFailed("this browser has no WebAssembly, or has it switched off, as Lockdown Mode does. " + browsersNeeded);
} else if (!canRunGo()) {
  arcadeFailed("this browser is too old. " + browsersNeeded);
}

addEventListener("error", function (event) {
  if (event.target instanceof HTMLScriptElement) {
    arcadeFailed("part of it could not be downloaded. Check the connection, and reload the page.");
  } else if (event.target === window && !window.arcadeHost) {
    arcadeFailed("this browser may be too old. " + browsersNeeded + " (" + event.message + ")");
  }
}, true);
