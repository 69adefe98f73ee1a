// Keeps one entry in the browser's history for each open screen, so that the
// browser's back is the arcade's Back, and leaves the page only from Home.

import { Kind } from "./events.js";

export class Trail {
  #send;
  /** The depth of the history's current entry. */
  #depth = 0;
  /** Where the arcade is. */
  #wanted = { depth: 0, route: "" };
  /** Set while the history is on its way back at our request. */
  #rewinding = false;

  /** @param {import("./events.js").Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** Opens the game that the address names, and starts listening. */
  start() {
    this.#depth = history.state?.depth ?? 0;
    this.#openAddress();
    addEventListener("popstate", (event) => this.#moved(event.state?.depth));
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
    const route = location.hash.replace(/^#\/?|\/$/g, "");
    history.replaceState({ depth: this.#depth }, "", this.#depth === 0 ? addressOf("") : location.href);
    this.#send({ kind: Kind.routeRequested, target: route });
  }

  /** @param {number | undefined} depth undefined for an address typed in */
  #moved(depth) {
    const before = this.#depth;
    this.#depth = depth ?? before + 1;
    if (this.#rewinding) {
      this.#rewinding = false;
      this.#catchUp();
    } else if (this.#depth < before) {
      for (let i = this.#depth; i < before; i++) this.#send({ kind: Kind.backRequested });
    } else {
      this.#openAddress();
    }
  }

  #catchUp() {
    if (this.#rewinding) return;
    const { depth, route } = this.#wanted;
    if (depth < this.#depth) {
      this.#rewinding = true;
      history.go(depth - this.#depth);
      return;
    }
    while (this.#depth < depth) history.pushState({ depth: ++this.#depth }, "", addressOf(route));
    history.replaceState({ depth }, "", addressOf(route));
  }
}

/** @param {string} route */
function addressOf(route) {
  return location.pathname + location.search + (route && `#/${route}`);
}
