// Keeps a board up to date in place, so that a projector needs no attention.

const everyMilliseconds = 5000;
const live = document.getElementById("live");
const trouble = document.getElementById("trouble");

/** @param {HTMLElement} shown */
async function refresh(shown) {
  const reply = await fetch(location.href, { headers: { Accept: "text/html" }, signal: AbortSignal.timeout(10_000) });
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html").getElementById("live");
  if (!reply.ok || !fresh) throw new Error(reply.statusText);
  if (fresh.isEqualNode(shown)) return;
  const focused = shown.contains(document.activeElement) && document.activeElement?.getAttribute("href");
  shown.replaceChildren(...fresh.childNodes);
  const sameLink = [...shown.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused);
  sameLink?.focus({ preventScroll: true });
}

while (live && trouble) {
  await new Promise((done) => setTimeout(done, everyMilliseconds));
  if (document.hidden) continue;
  const message = await refresh(live).then(() => "", () => trouble.dataset.text ?? "");
  if (trouble.textContent !== message) trouble.textContent = message;
}

export {}; // which makes this a module
