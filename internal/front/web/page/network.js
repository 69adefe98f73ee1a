// Fetches for Go, which would more than double in size with a client of its own.

/** Where this arcade is. */
export const address = new URL(".", location.href).href;

/** The address of the score server that served this page, or "". */
export const scoreServer = "scores" in document.body.dataset ? address.replace(/\/$/, "") : "";

/**
 * Fetches one of the site's own files.
 * @param {string} name
 */
export async function download(name) {
  const reply = await fetch(new URL(name, import.meta.url));
  // A captive portal answers every address with a page of its own.
  const isPage = reply.headers.get("Content-Type")?.startsWith("text/html");
  if (!reply.ok || isPage) throw new Error(reply.statusText);
  return new Uint8Array(await reply.arrayBuffer());
}

/**
 * Speaks JSON to the score server.
 * @param {Record<"method" | "url" | "token" | "language", string> & {body: object | null, milliseconds: number}} asked
 */
export async function request({ method, url, token, language, body, milliseconds }) {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), milliseconds);
  /** @type {Record<string, string>} */
  const headers = { Accept: "application/json", "Content-Type": "application/json", "Accept-Language": language };
  if (token) headers.Authorization = `Bearer ${token}`;
  const reply = await fetch(url, {
    method,
    headers,
    body: body && JSON.stringify(body),
    redirect: "error",
    signal: timeout.signal,
  });
  const answer = await reply.clone().json().catch(async () => new Uint8Array(await reply.arrayBuffer()));
  return { status: reply.status, retryAfter: Number(reply.headers.get("Retry-After")) || 0, body: answer };
}
