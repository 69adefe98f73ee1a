// Keeps one entry in the browser's history for each open screen, so that the
// browser's back is the arcade's Back, and leaves the page only from Home.

import { Kind } from "./events.js";

/** online.WatchPrefix. */
const watchPrefix = "watch/";
/** A browser says nothing when it drops a step forward, so the wait for one is limited. */
const forwardMilliseconds = 1000;

export class Trail {
  #send;
  /** The depth of the history's current entry. */
  #depth = 0;
  /** Where the arcade is. */
  #wanted = { depth: 0, route: "" };
  /** @type {number | null} The depth that the history is on its way to, at our request. */
  #destination = null;
  #forwardTimer = 0;
  /**
   * How many entries have been gone back over since the player's last press. If a page adds an
   * entry after a step back and before a press, Chrome's back skips all of that page's entries.
   * So a screen that stays, as when Back closes its dialog, goes forward to its old entry.
   */
  #ahead = 0;

  /** @param {import("./events.js").Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** Opens what the address names, and starts listening. */
  start() {
    this.#depth = history.state?.depth ?? firstDepth();
    this.#openAddress();
    addEventListener("popstate", (event) => this.#moved(event.state?.depth));
    addEventListener("pageshow", (event) => {
      if (event.persisted) this.#cameBack();
    });
    addEventListener("pointerup", () => (this.#ahead = 0), { capture: true });
    addEventListener("keydown", (event) => {
      const mayBeBack = event.altKey || event.metaKey;
      if (!mayBeBack) this.#ahead = 0;
    }, { capture: true });
  }

  /**
   * @param {number} depth
   * @param {string} route
   */
  follow(depth, route) {
    const changed = depth !== this.#wanted.depth || route !== this.#wanted.route;
    this.#wanted = { depth, route };
    if (changed || depth !== this.#depth) this.#catchUp();
  }

  #openAddress() {
    history.replaceState({ depth: this.#depth }, "");
    // Whatever the arcade makes of the address then counts as a change.
    this.#wanted = { depth: -1, route: "" };
    this.#send({ kind: Kind.routeRequested, target: routeInAddress() });
  }

  /** Reopens a replay whose Back had left the page, when the browser brings the page back as it was. */
  #cameBack() {
    if (this.#destination === null) return;
    this.#destination = null;
    this.#openAddress();
  }

  /** @param {number | undefined} depth undefined for an address typed in */
  #moved(depth) {
    const before = this.#destination ?? this.#depth;
    const asked = depth === this.#destination;
    this.#ahead = depth === undefined ? 0 : Math.max(0, this.#ahead + this.#depth - depth);
    this.#depth = depth ?? this.#depth + 1;
    this.#destination = null;
    clearTimeout(this.#forwardTimer);
    if (asked) {
      this.#catchUp();
    } else if (depth !== undefined && depth < before) {
      for (let i = depth; i < before; i++) this.#send({ kind: Kind.backRequested });
    } else {
      this.#openAddress();
    }
  }

  #catchUp() {
    if (this.#destination !== null) return;
    const { depth, route } = this.#wanted;
    if (depth < this.#depth) {
      this.#goTo(depth);
    } else if (depth > this.#depth && this.#ahead > 0) {
      this.#goTo(Math.min(depth, this.#depth + this.#ahead));
      this.#forwardTimer = setTimeout(() => this.#giveUpGoingForward(), forwardMilliseconds);
    } else {
      this.#write(depth, route);
    }
  }

  /** @param {number} depth */
  #goTo(depth) {
    this.#destination = depth;
    history.go(depth - this.#depth);
  }

  #giveUpGoingForward() {
    this.#destination = null;
    this.#ahead = 0;
    this.#catchUp();
  }

  /**
   * @param {number} depth no less than the current entry's
   * @param {string} route
   */
  #write(depth, route) {
    if (this.#depth === 0) this.#rewrite("");
    while (this.#depth < depth) {
      history.pushState({ depth: this.#depth + 1 }, "", addressOf(route));
      this.#depth++;
    }
    this.#rewrite(route);
  }

  /**
   * Leaves an entry that is right alone, since Safari limits how often a page writes its history.
   * @param {string} route
   */
  #rewrite(route) {
    if (location.hash !== hashOf(route)) history.replaceState({ depth: this.#depth }, "", addressOf(route));
  }
}

/**
 * A replay that another page of this site opened has that page, not Home, one step behind it.
 * The server's pages send no referrer. A browser that cannot say whether the entry before is of
 * this site is taken to have come from one.
 */
function firstDepth() {
  const cameFromSite = window.navigation?.canGoBack ?? history.length > 1;
  return cameFromSite && routeInAddress().startsWith(watchPrefix) ? 1 : 0;
}

function routeInAddress() {
  return location.hash.replace(/^#\/?|\/$/g, "");
}

/** @param {string} route */
function hashOf(route) {
  return route && `#/${route}`;
}

/** @param {string} route */
function addressOf(route) {
  return location.pathname + location.search + hashOf(route);
}
