// Takes the page from a server's numeric address to its name. ../bridge/move.go is the other half, and
// package move describes the steps. Each step tells the next what to do in the fragment, which a
// browser never sends to a server:
//
//   - "unpack" has the page at the name take in a parcel.
//   - "clear" has the page at the old address give up what has arrived.
//   - "stay" has the page at the old address play on, because the move has failed.

import { scoreServer } from "./network.js";

/** Some systems wait five seconds for an IPv6 address before they use the IPv4 one. */
const patienceMilliseconds = 15_000;
/** This computer's own address never changes, and browsers allow a page more there than at a name. */
const changeableAddress = /^(?!127\.)\d+\.\d+\.\d+\.\d+$/;

const isMidMove = () => location.hash.startsWith("#move=");
const told = new URLSearchParams(isMidMove() ? location.hash.slice(1) : "");

/**
 * @typedef {object} Step what Go is to do before the arcade starts: clear if there is a receipt, or else unpack
 * @property {string} old
 * @property {string} named
 * @property {string} receipt
 * @property {Uint8Array} [sealed]
 * @property {string} [key]
 * @property {(worked: boolean, receipt: string) => boolean} finish returns whether the page is leaving
 */

/**
 * @param {string} url
 * @param {RequestInit} options
 */
async function ask(url, options = {}) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), patienceMilliseconds);
  const reply = await fetch(url, { ...options, redirect: "error", signal: timeout.signal });
  clearTimeout(timer);
  if (!reply.ok) throw new Error(reply.statusText);
  return reply;
}

/** @returns {Promise<string>} the server's named address, or "" if it does not lead to the same server */
async function findName() {
  try {
    const here = await (await ask(`${scoreServer}/server`)).json();
    if (!here.named_address) return "";
    const there = await (await ask(`${here.named_address}/server`)).json();
    return there.id === here.id ? here.named_address : "";
  } catch {
    return "";
  }
}

/** Returns the fragment that the player was at when the move began. */
function route() {
  const hash = isMidMove() ? told.get("route") ?? "" : location.hash;
  return hash.startsWith("#") ? hash : "";
}

/**
 * @param {string} address
 * @param {Record<string, string>} step
 */
function linkTo(address, step) {
  return `${address}/#${new URLSearchParams({ ...step, route: route() })}`;
}

/** Puts the player's route back in the address, for a page that stays where it is. */
function stayHere() {
  history.replaceState(null, "", location.pathname + route());
}

/**
 * @param {string} old
 * @returns {Promise<Step>}
 */
async function unpackStep(old) {
  // A parcel that cannot be collected is left empty, and so cannot be opened.
  const sealed = await ask(`${scoreServer}/moves/${encodeURIComponent(told.get("parcel") ?? "")}`)
    .then((reply) => reply.arrayBuffer())
    .catch(() => new ArrayBuffer(0));
  /** @type {Step["finish"]} */
  const finish = (worked, receipt) => {
    if (worked && receipt === "") {
      stayHere();
      return false;
    }
    location.replace(linkTo(old, worked ? { move: "clear", receipt } : { move: "stay" }));
    return true;
  };
  return { old, named: scoreServer, receipt: "", sealed: new Uint8Array(sealed), key: told.get("key") ?? "", finish };
}

/**
 * @param {string} named
 * @param {string} receipt
 * @returns {Step}
 */
function clearStep(named, receipt) {
  // Whatever could not be cleared is moved again on the next visit.
  const finish = () => {
    location.replace(`${named}/${route()}`);
    return true;
  };
  return { old: scoreServer, named, receipt, finish };
}

/** @returns {Promise<Step | null>} the step that this load of the page is for */
export async function findMoveStep() {
  if (!isMidMove()) return null;
  const from = told.get("from") ?? "";
  const receipt = told.get("receipt");
  const isAtNumber = changeableAddress.test(location.hostname);
  if (told.get("move") === "unpack" && changeableAddress.test(from) && !isAtNumber) {
    return unpackStep(location.origin.replace(location.hostname, from));
  }
  // The server is asked for its name again, because anybody can write a fragment.
  const named = receipt && isAtNumber ? await findName() : "";
  if (receipt && named) return clearStep(named, receipt);
  stayHere();
  return null;
}

class Mover {
  /** @type {string | null} What findName gave, once it has. */
  name = null;

  /** @param {() => void} wake */
  constructor(wake) {
    void findName().then((name) => {
      this.name = name;
      wake();
    });
  }

  /**
   * Leaves a parcel with the server, and makes sure that it can be collected at the name.
   * @param {Uint8Array<ArrayBuffer>} sealed
   * @param {string} key
   * @returns {Promise<string>} the link that goes on with the move
   */
  async send(sealed, key) {
    if (sealed.length === 0) return `${this.name}/${route()}`;
    // Under the server's referrer policy, a browser would hide the origin that the server checks.
    const reply = await ask(`${scoreServer}/moves`, { method: "POST", body: sealed, referrerPolicy: "origin" });
    const { id } = await reply.json();
    await ask(`${this.name}/moves/${id}`, { method: "HEAD" });
    return linkTo(`${this.name}`, { move: "unpack", parcel: id, key, from: location.hostname });
  }

  /** @param {string} link */
  go(link) {
    location.replace(link);
  }
}

/**
 * Starts looking for the server's name, if the page is at an address that it should leave. A page on a
 * home screen cannot leave.
 * @param {() => void} wake is called when the answer has come
 */
export function startMover(wake) {
  const isInstalled = navigator.standalone === true || matchMedia("(display-mode: standalone)").matches;
  const mayMove = scoreServer !== "" && changeableAddress.test(location.hostname) && !isInstalled && !told.has("move");
  return mayMove ? new Mover(wake) : null;
}
