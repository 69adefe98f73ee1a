// Puts the page's own words in the player's language, and says why the arcade cannot start. It is a plain script
// in plain syntax, so that it runs where the modules cannot.

/**
 * site.go fills this in.
 * @type {Record<string, Record<string, string>>}
 */
const pageTexts = { TEXTS: {} };

/** @param {string} id */
function pageElement(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} code */
function hasLanguage(code) {
  return Object.keys(pageTexts).indexOf(code) >= 0;
}

/** Returns the first of the browser's languages that the arcade has. */
function arcadeSystemLanguage() {
  const tags = navigator.languages && navigator.languages.length > 0 ? navigator.languages : [navigator.language];
  const codes = tags.map(function (tag) {
    return tag.toLowerCase().split("-")[0];
  });
  return codes.filter(hasLanguage)[0] || "en";
}

/** Returns the language of the last visit, if that was not the browser's. language.js stores it. */
function rememberedLanguage() {
  try {
    return localStorage.getItem("pocket-arcade-language") || "";
  } catch (blocked) {
    return "";
  }
}

/**
 * Returns one of the page's texts.
 * @param {string} key
 * @param {string} [filling] takes the place of its placeholder
 */
function arcadeText(key, filling) {
  return pageTexts[document.documentElement.lang][key].split(/\{\w+\}/).join(filling);
}

/** @param {string} code */
function arcadeSpeak(code) {
  document.documentElement.lang = code;
  pageElement("progress").setAttribute("aria-label", arcadeText("download"));
  pageElement("slow").textContent = arcadeText("slow");
  pageElement("offer").setAttribute("aria-label", arcadeText("your-file"));
  pageElement("offer-save").textContent = arcadeText("save-file");
}

/** @param {string} reason */
function arcadeFailed(reason) {
  const splash = pageElement("splash");
  if (splash.dataset.failed) return;
  splash.dataset.failed = "yes";
  splash.hidden = false;
  pageElement("message").textContent = arcadeText("cannot-run", reason);
}

/** @param {string} key of what is wrong with this browser */
function blameBrowser(key) {
  return arcadeText(key) + " " + arcadeText("browsers");
}

/** Go's programs use the instructions for bulk memory, which are the newest that they need. */
function canRunGo() {
  const header = [0, 97, 115, 109, 1, 0, 0, 0];
  const oneFunction = [1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
  const oneMemory = [5, 3, 1, 0, 0];
  const codeThatFillsMemory = [10, 13, 1, 11, 0, 65, 0, 65, 0, 65, 0, 252, 11, 0, 11];
  return WebAssembly.validate(new Uint8Array(header.concat(oneFunction, oneMemory, codeThatFillsMemory)));
}

arcadeSpeak(hasLanguage(rememberedLanguage()) ? rememberedLanguage() : arcadeSystemLanguage());
pageElement("message").textContent = arcadeText("loading");

if (location.protocol === "file:") {
  arcadeFailed(arcadeText("from-a-file"));
} else if (typeof WebAssembly !== "object") {
  arcadeFailed(blameBrowser("no-webassembly"));
} else if (!canRunGo()) {
  arcadeFailed(blameBrowser("too-old"));
}

addEventListener("error", function (event) {
  if (event.target instanceof HTMLScriptElement) {
    arcadeFailed(arcadeText("not-downloaded"));
  } else if (event.target === window && !window.arcadeHost) {
    arcadeFailed(blameBrowser("maybe-too-old") + " (" + event.message + ")");
  }
}, true);
