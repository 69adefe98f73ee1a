// Queues what the player does. Go decides what it means.

import { Kind, sendFiles } from "./events.js";

/**
 * @typedef {object} Listener
 * @property {import("./events.js").Send} send
 * @property {() => void} flush hands the queue over at once
 * @property {(x: number, y: number) => {x: number, y: number}} toPixels
 */

/** @param {Listener} listener */
export function listen(listener) {
  listenToPointers(listener);
  listenToKeys(listener);

  const loseFocus = () => {
    listener.send({ kind: Kind.focusLost });
    listener.flush();
  };
  // Deferred, because a blur can be caused from inside a frame.
  addEventListener("blur", () => queueMicrotask(loseFocus));
  addEventListener("pagehide", loseFocus);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) loseFocus();
  });

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void sendFiles(event.dataTransfer?.files, listener.send);
  });
}

/** @param {Listener} listener */
function listenToPointers({ send, toPixels }) {
  /** @type {(kind: number) => (event: PointerEvent) => void} */
  const report = (kind) => (event) => {
    if (event.button > 0) return;
    send({ kind, pointer: event.pointerId, ...toPixels(event.clientX, event.clientY) });
  };
  addEventListener("pointerdown", report(Kind.pointerDown));
  addEventListener("pointermove", report(Kind.pointerMove));
  addEventListener("pointerup", report(Kind.pointerUp));
  addEventListener("pointercancel", report(Kind.pointerCancel));
  // A press neither selects text nor moves the keyboard's focus.
  addEventListener("mousedown", (event) => event.preventDefault());
  addEventListener("contextmenu", (event) => event.preventDefault());
}

/** @param {Listener} listener */
function listenToKeys({ send }) {
  addEventListener("keydown", (event) => {
    if (isForBrowser(event)) return;
    event.preventDefault();
    if (!event.repeat) send({ kind: Kind.keyDown, key: event.code });
  });
  addEventListener("keyup", (event) => send({ kind: Kind.keyUp, key: event.code }));
}

/**
 * The browser keeps its shortcuts, moves the focus on Tab and opens its own
 * file picker.
 * @param {KeyboardEvent} event
 */
function isForBrowser(event) {
  const opensPicker = event.target instanceof HTMLInputElement && ["Enter", "Space"].includes(event.code);
  return event.ctrlKey || event.metaKey || event.altKey || opensPicker || /^(Tab|F\d+)$/.test(event.code);
}
