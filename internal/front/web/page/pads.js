// Reports the gamepads, which have to be polled, and vibrates.

import { Kind } from "./events.js";

/** ui.PadButtons. */
const buttonCount = 16;
const pollMilliseconds = 8;

/** Some browsers offer gamepads only over HTTPS, and an old Chrome's list of them is no array. */
const connected = () => Array.from(navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);

/** @param {import("./events.js").Send} send */
export function watchPads(send) {
  let timer = 0;
  let last = "";
  const poll = () => {
    const pads = connected();
    const event = { kind: Kind.padChanged, buttons: 0, x: 0, y: 0 };
    for (const { buttons, axes } of pads) {
      buttons.slice(0, buttonCount).forEach(({ pressed }, i) => (event.buttons |= Number(pressed) << i));
      // Rounded, so that a trembling stick does not wake the arcade.
      const [x, y] = [0, 1].map((axis) => Math.trunc((axes[axis] ?? 0) * 10) / 10);
      if (Math.hypot(x, y) > Math.hypot(event.x, event.y)) Object.assign(event, { x, y });
    }
    if (last !== JSON.stringify(event)) send(event);
    last = JSON.stringify(event);
    clearTimeout(timer);
    if (pads.length > 0) timer = setTimeout(poll, pollMilliseconds);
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
