// Starts the Go program, and asks it for a frame whenever one is needed.
// ../bridge is the other half.

import { carried, dropCarried, reload } from "./carry.js";
import { Density, restMilliseconds } from "./density.js";
import { canPaste, copy, inPlay, keepAwake, keepOffline, keepSaves, letTabletTurn, paste, share } from "./device.js";
import { Kind } from "./events.js";
import { listenToOffer, offerFile } from "./files.js";
import { playFrame } from "./frame.js";
import { listen } from "./input.js";
import { runJob } from "./jobs.js";
import { fetchLanguageEarly, followLanguage, loadLanguage } from "./language.js";
import { loadProgram } from "./loader.js";
import { Mirror } from "./mirror.js";
import { findMoveStep, startMover } from "./move.js";
import { address, download, request, scoreServer } from "./network.js";
import { vibrate, watchPads } from "./pads.js";
import { Painter } from "./painter.js";
import { openSocket } from "./socket.js";
import { Speaker } from "./speaker.js";
import { Trail } from "./trail.js";
import { Voice } from "./voice.js";

/** @typedef {import("./events.js").ArcadeEvent} ArcadeEvent */
/**
 * @callback MakeFrame
 * @param {number} seconds
 * @param {number} width in canvas pixels
 * @param {number} height in canvas pixels
 * @param {boolean} reducedMotion
 * @param {ArcadeEvent[]} events
 * @returns {Uint8Array}
 */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const room = element("room");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {MakeFrame | null} */
let makeFrame = null;
/** @type {ArcadeEvent[]} */
let queue = [];
let frameRequested = false;
let seconds = 0;
let roomBox = room.getBoundingClientRect();

const density = new Density();
const page = {
  painter: new Painter(element("stage"), /** @type {HTMLCanvasElement} */ (element("canvas")), density, repaint),
  mirror: new Mirror(element("mirror"), element("announcer"), send),
  trail: new Trail(send),
};

/** @param {ArcadeEvent} event */
function send(event) {
  queue.push(event);
  wake();
}

/** Has everything drawn again, sprites included. */
function repaint() {
  send({ kind: Kind.pictureLost });
}

function wake() {
  if (frameRequested || !makeFrame) return;
  frameRequested = true;
  requestAnimationFrame((milliseconds) => {
    frameRequested = false;
    frame(milliseconds);
  });
}

/** @param {number} milliseconds */
function frame(milliseconds) {
  if (!makeFrame) return;
  const events = queue;
  queue = [];
  seconds = Math.max(seconds, milliseconds / 1000);
  const width = Math.round(roomBox.width * density.value);
  const height = Math.round(roomBox.height * density.value);
  try {
    const bytes = makeFrame(seconds, width, height, reducedMotion.matches, events);
    const moving = playFrame(bytes, page);
    // The density changes only here, where no event that was measured in the old one is waiting.
    const needsRedrawing = density.noteFrame(milliseconds, inPlay(), moving);
    if (moving || needsRedrawing) wake();
    else if (density.isLowered) setTimeout(wake, restMilliseconds);
  } catch (error) {
    // Go sends only what has changed, so the page can never catch up with a frame that it missed.
    fail(`${arcadeText("stopped")} (${error})`);
    throw error;
  }
}

/** @param {string} reason */
function fail(reason) {
  makeFrame = null;
  arcadeFailed(reason);
}

/** @param {MakeFrame} make */
function start(make) {
  makeFrame = make;
  const measure = () => {
    roomBox = room.getBoundingClientRect();
    wake();
  };
  new ResizeObserver(measure).observe(room);
  addEventListener("resize", measure);
  reducedMotion.addEventListener("change", wake);
  // Other alphabets' fonts are fetched when they are first drawn.
  document.fonts.addEventListener("loadingdone", repaint);
  // A phone may throw a hidden canvas away.
  document.addEventListener("visibilitychange", repaint);
  listen({
    send,
    // A hidden tab gets no animation frames, and may never get another.
    flush: () => frame(performance.now()),
    toPixels: (x, y) => ({ x: (x - roomBox.left) * density.value, y: (y - roomBox.top) * density.value }),
  });
  // A browser shares and copies only from inside a gesture's own handler, so outside
  // play a press gets its frame at once.
  for (const gesture of ["pointerup", "keydown", "click"]) {
    addEventListener(gesture, () => inPlay() || queue.length === 0 || frame(performance.now()));
  }
  watchPads(send);
  listenToOffer();
  void letTabletTurn();
  page.trail.start();
  requestAnimationFrame(() => (element("splash").hidden = makeFrame !== null));
  wake();
}

async function load() {
  const go = new Go();
  go.env = {
    GOTRACEBACK: "system", // A crash then prints the addresses that ../locate needs.
    GOGC: "200", // Collecting garbage holds up a frame, so it is done half as often.
  };
  fetchLanguageEarly();
  const mover = startMover(wake);
  const [instance, moveStep] = await Promise.all([
    loadProgram(go.importObject, /** @type {HTMLProgressElement} */ (element("progress"))),
    findMoveStep(),
    document.fonts.load("800 16px Nunito").catch(() => []), // a system font will do
  ]).finally(() => {
    // Not before, so as to share one download. Even after a failure, since an update may mend that.
    void keepOffline();
  });
  globalThis.arcadeHost = {
    start, wake, fail,
    address, download, request, openSocket, scoreServer, runJob,
    reload, carried, dropCarried,
    moveStep, mover,
    loadLanguage, followLanguage,
    firstLanguage: document.documentElement.lang,
    systemLanguage: arcadeSystemLanguage(),
    offerFile, share, copy, canPaste, paste,
    vibrate, keepAwake, keepSaves,
    speaker: new Speaker(),
    voice: new Voice(wake),
  };
  await go.run(instance);
  fail(arcadeText("stopped"));
}

load().catch((error) => fail(error.message));
