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
  const gainFocus = () => listener.send({ kind: Kind.focusGained });
  // Deferred, because a blur can be caused from inside a frame.
  addEventListener("blur", () => queueMicrotask(loseFocus));
  addEventListener("pagehide", loseFocus);
  // Turning the device moves the controls from under the player's fingers, so play pauses.
  matchMedia("(orientation: portrait)").addEventListener("change", loseFocus);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) loseFocus();
    else gainFocus();
  });
  addEventListener("focus", gainFocus);
  // Whatever was waiting for the network tries again when the focus comes back.
  addEventListener("online", () => document.hasFocus() && gainFocus());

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
    if (kind === Kind.pointerDown && event.button > 0) return;
    send({ kind, pointer: event.pointerId, ...toPixels(event.clientX, event.clientY) });
  };
  addEventListener("pointerdown", report(Kind.pointerDown));
  addEventListener("pointermove", report(Kind.pointerMove));
  addEventListener("pointerup", report(Kind.pointerUp));
  addEventListener("pointercancel", report(Kind.pointerCancel));
  // A press neither selects text nor moves the keyboard's focus.
  for (const type of ["mousedown", "contextmenu"]) {
    addEventListener(type, (event) => {
      const isText = isInput(event.target, "text") || event.target instanceof HTMLTextAreaElement;
      if (!isText) event.preventDefault();
    });
  }

  let wheel = 0;
  addEventListener("wheel", (event) => {
    wheel += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / 100 : Math.sign(event.deltaY);
    const notches = Math.trunc(wheel);
    wheel -= notches;
    if (notches !== 0) send({ kind: Kind.scrolled, x: 0, y: notches });
  });
}

/** @param {Listener} listener */
function listenToKeys({ send }) {
  addEventListener("keydown", (event) => {
    if (isForBrowser(event)) return;
    event.preventDefault();
    if (event.repeat) return;
    send({ kind: Kind.keyDown, key: event.code || event.key }); // a phone's keyboard has no codes
    if ([...event.key].length === 1) send({ kind: Kind.typed, target: "", text: event.key });
  });
  // Some automation sends this even after its keydown was taken.
  addEventListener("keypress", (event) => {
    if (!isForBrowser(event)) event.preventDefault();
  });
  addEventListener("keyup", (event) => send({ kind: Kind.keyUp, key: event.code }));
}

/**
 * The browser keeps its shortcuts, moves the focus on Tab, opens its own file
 * picker and edits text, except in the field of one of our own keyboards.
 * @param {KeyboardEvent} event
 */
function isForBrowser(event) {
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !typesAccentedLetter(event);
  if (isShortcut || event.isComposing) return true;
  if (event.target instanceof HTMLTextAreaElement) return event.key !== "Escape";
  if (isInput(event.target, "text") && event.target.inputMode !== "none") {
    return !["Enter", "Escape", "ArrowUp", "ArrowDown"].includes(event.key);
  }
  if (isInput(event.target, "file") && ["Enter", "Space"].includes(event.code)) return true;
  return /^(Tab|F\d+)$/.test(event.code);
}

/**
 * Polish and other keyboards type some letters with AltGr, which Windows may report as Ctrl and Alt, or with a Mac's
 * Option key.
 * @param {KeyboardEvent} event
 */
function typesAccentedLetter(event) {
  return event.altKey && !event.metaKey && /^[À-ž]$/.test(event.key);
}

/**
 * @param {EventTarget | null} target
 * @param {string} type
 * @returns {target is HTMLInputElement}
 */
function isInput(target, type) {
  return target instanceof HTMLInputElement && target.type === type;
}
