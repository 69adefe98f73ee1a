// Reports the gamepads, which have to be polled, and vibrates.

import { Kind } from "./events.js";

/** ui.PadButtons. */
const buttonCount = 16;
const pollMilliseconds = 8;

/** @typedef {{buttons: number, x: number, y: number}} PadState */

/**
 * Lists the gamepads by their indexes, with null where there is none. Some browsers
 * offer gamepads only over HTTPS, and an old Chrome's list of them is no array.
 */
const listPads = () => Array.from(navigator.getGamepads?.() ?? []);

const connected = () => listPads().filter((pad) => pad !== null);

/**
 * @param {Gamepad} pad
 * @returns {PadState}
 */
function readPad({ buttons, axes }) {
  let held = 0;
  buttons.slice(0, buttonCount).forEach(({ pressed }, i) => {
    if (pressed) held |= 1 << i;
  });
  // Rounded, so that a trembling stick does not wake the arcade.
  const [x, y] = [0, 1].map((axis) => Math.trunc((axes[axis] ?? 0) * 10) / 10);
  return { buttons: held, x, y };
}

/**
 * Sends an event for each gamepad that comes, changes or goes.
 * @param {import("./events.js").Send} send
 */
export function watchPads(send) {
  let timer = 0;
  /** @type {(PadState | null)[]} */
  const reported = [];
  const poll = () => {
    const pads = listPads();
    for (let index = 0; index < Math.max(pads.length, reported.length); index++) {
      const pad = pads[index];
      const now = pad ? readPad(pad) : null;
      const before = reported[index];
      if (!now) {
        if (before) send({ kind: Kind.padGone, pad: index });
      } else if (now.buttons !== before?.buttons || now.x !== before.x || now.y !== before.y) {
        send({ kind: Kind.padChanged, pad: index, ...now });
      }
      reported[index] = now;
    }
    clearTimeout(timer);
    if (pads.some((pad) => pad !== null)) timer = setTimeout(poll, pollMilliseconds);
  };
  addEventListener("gamepadconnected", poll);
  poll();
}

/** @param {number} seconds */
export function vibrate(seconds) {
  const duration = seconds * 1000;
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(duration);
  for (const pad of connected()) {
    pad.vibrationActuator?.playEffect("dual-rumble", { duration, strongMagnitude: 0.7 }).catch(() => {});
  }
}
