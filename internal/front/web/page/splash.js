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

if (location.protocol === "file:") {
  arcadeFailed("it has to come from a web server, not from a file. Run “arcade serve”, or put these files on any web host.");
} else if (typeof WebAssembly !== "object") {
  arcadeFailed("this browser has no WebAssembly, or has it switched off. Lockdown Mode does that.");
}

addEventListener("error", function (event) {
  if (event.target instanceof HTMLScriptElement) {
    arcadeFailed("part of it could not be downloaded. Check the connection, and reload the page.");
  } else if (event.target === window && !window.arcadeHost) {
    arcadeFailed("this browser may be too old for it (" + event.message + ").");
  }
}, true);
