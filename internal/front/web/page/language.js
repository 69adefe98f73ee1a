// Fetches a language for Go, and has the service worker keep what it needs. splash.js chooses the first one.

import { download } from "./network.js";

/** @param {string} code */
async function fetchLanguage(code) {
  /** @type {Record<string, string>} */
  const texts = JSON.parse(new TextDecoder().decode(await download(`languages/${code}.json`)));
  // This fetches only the ranges of the font that the texts use. Without them, a system font will do.
  await document.fonts.load("800 16px Nunito", Object.values(texts).join("")).catch(() => []);
  return { texts: Object.entries(texts).flat().join("\0"), plurals: new Intl.PluralRules(code) };
}

/** @type {Map<string, ReturnType<typeof fetchLanguage>>} */
const fetched = new Map();

/**
 * Returns a language's keys and texts in turn, with a null character between them, and its rules for plurals.
 * @param {string} code
 */
export function loadLanguage(code) {
  const language = fetched.get(code) ?? fetchLanguage(code);
  fetched.set(code, language);
  language.catch(() => fetched.delete(code)); // so that the next call tries again
  return language;
}

/** Starts to fetch the language that the program will most likely ask for. */
export function fetchLanguageEarly() {
  const code = document.documentElement.lang;
  if (code !== "en") void loadLanguage(code);
}

/**
 * Is told the language that the arcade is in, at the start and at each change.
 * @param {string} code
 */
export function followLanguage(code) {
  arcadeSpeak(code);
  try {
    // The next visit's splash is shown before any profile has been read.
    if (code === arcadeSystemLanguage()) localStorage.removeItem("pocket-arcade-language");
    else localStorage.setItem("pocket-arcade-language", code);
  } catch {
    // Site data is blocked, so the next visit starts afresh anyway.
  }
  void keepLanguage(code);
}

/**
 * The service worker sees nothing that was fetched before it was installed, so it is told.
 * @param {string} language
 */
async function keepLanguage(language) {
  const registration = await navigator.serviceWorker?.ready;
  const used = performance.getEntriesByType("resource").map((entry) => entry.name);
  registration?.active?.postMessage({ language, used });
}
