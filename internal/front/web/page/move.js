// Takes the page from a server's numeric address to its name. ../bridge/move.go is the other half, and
// package move describes the steps. Each step tells the next what to do in the fragment, which a
// browser never sends to a server.

import { scoreServer } from "./network.js";

/** Some systems wait five seconds for an IPv6 address before they use the IPv4 one. */
const patienceMilliseconds = 15_000;
/** This computer's own address never changes, and browsers allow a page more there than at a name. */
const changeableAddress = /^(?!127\.)\d+\.\d+\.\d+\.\d+$/;

const told = new URLSearchParams(location.hash.startsWith("#move=") ? location.hash.slice(1) : "");
const from = told.get("from") ?? "";

/** What the last step has told this load of the page. Its name is "" on any other load. */
export const moveStep = {
  name: told.get("move") ?? "",
  parcel: told.get("parcel") ?? "",
  key: told.get("key") ?? "",
  receipt: told.get("receipt") ?? "",
  from: changeableAddress.test(from) ? new URL(`http://${from}:${location.port}`).origin : "",
};

/** @param {string} url @param {RequestInit} options */
async function ask(url, options = {}) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), patienceMilliseconds);
  const reply = await fetch(url, { ...options, redirect: "error", signal: timeout.signal });
  clearTimeout(timer);
  if (!reply.ok) throw new Error(reply.statusText);
  return reply;
}

/** Reports whether the page is at an address that it should leave. One on a home screen cannot. */
export function mayMove() {
  const isInstalled = navigator.standalone === true || matchMedia("(display-mode: standalone)").matches;
  return scoreServer !== "" && changeableAddress.test(location.hostname) && !isInstalled && moveStep.name !== "stay";
}

/** @returns {Promise<string>} the server's named address, or "" if it does not lead to the same server */
export async function findName() {
  const here = await (await ask(`${scoreServer}/server`)).json();
  if (!here.named_address) return "";
  const there = await (await ask(`${here.named_address}/server`)).json();
  return there.id === here.id ? new URL(here.named_address).origin : "";
}

/**
 * Leaves a parcel with the server, and makes sure that it can be collected at the name.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} sealed
 * @returns {Promise<string>} its id
 */
export async function sendParcel(name, sealed) {
  // Under the server's referrer policy, a browser would hide the origin that the server checks.
  const reply = await ask(`${scoreServer}/moves`, { method: "POST", body: sealed, referrerPolicy: "origin" });
  const { id } = await reply.json();
  await ask(`${name}/moves/${id}`, { method: "HEAD" });
  return id;
}

/** @param {string} id */
export async function collectParcel(id) {
  const reply = await ask(`${scoreServer}/moves/${encodeURIComponent(id)}`);
  return new Uint8Array(await reply.arrayBuffer());
}

/** Returns the fragment that the player was at when the move began. */
function route() {
  const hash = location.hash.startsWith("#move=") ? told.get("route") ?? "" : location.hash;
  return hash.startsWith("#") ? hash : "";
}

/**
 * Goes to the server's other address, and leaves no entry in the history.
 * @param {string} address
 * @param {string} step what the page is to do there, or "" to open the player's route
 * @param {Record<string, string>} details
 */
export function moveTo(address, step, details) {
  const fragment = new URLSearchParams({ move: step, ...details, from: location.hostname, route: route() });
  location.replace(`${address}/${step ? `#${fragment}` : route()}`);
}

/** Puts the player's route back in the address, for a page that stays where it is. */
export function endMove() {
  history.replaceState(null, "", location.pathname + route());
}
