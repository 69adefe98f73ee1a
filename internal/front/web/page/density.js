// Chooses how many canvas pixels there are to each CSS pixel. Showing a large canvas is most of the cost of a frame,
// so a device that misses frames draws moving play with fewer pixels. It is sharp again as soon as play rests.

/** The densities to fall back on, in order. */
const fallbacks = [1.5, 1];
/** A frame is late if it comes this many milliseconds after the last. */
const lateGap = 25;
/** A device is missing frames if this many are late within a trial. */
const mostLateFrames = 3;
const framesInATrial = 60;
/** Pictures are drawn afresh after a change, which makes this many frames slow on any device. */
const settlingFrames = 3;
/** A change is not worth that for a shorter movement than this, such as a letter turning over. */
const shortMovementFrames = 45;

export class Density {
  #limit = Infinity;
  /** The mean gap between frames at the device's own density. */
  #sharpGap = 0;
  /** Whether fewer pixels have proved no quicker, as on a phone that halves its frame rate to save power. */
  #isPointless = false;
  #trial = newTrial(shortMovementFrames);
  #lastFrame = 0;

  get value() {
    return Math.min(devicePixelRatio, this.#limit);
  }

  /**
   * Is told of each frame once it has been drawn.
   * @param {number} milliseconds
   * @param {boolean} isMovingPlay
   * @returns {boolean} whether the value has changed
   */
  noteFrame(milliseconds, isMovingPlay) {
    const before = this.value;
    const gap = milliseconds - this.#lastFrame;
    this.#lastFrame = milliseconds;
    if (isMovingPlay && !this.#isPointless) {
      this.#noteGap(gap);
    } else {
      this.#limit = Infinity;
      this.#trial = newTrial(shortMovementFrames);
    }
    return this.value !== before;
  }

  /** @param {number} gap */
  #noteGap(gap) {
    const trial = this.#trial;
    if (trial.unsettled > 0) {
      trial.unsettled--;
      return;
    }
    trial.frames++;
    trial.milliseconds += gap;
    if (gap > lateGap) trial.late++;
    if (trial.late === mostLateFrames) {
      this.#fallBack(trial.milliseconds / trial.frames);
    } else if (trial.frames === framesInATrial) {
      this.#trial = newTrial(0);
    }
  }

  /** @param {number} meanGap */
  #fallBack(meanGap) {
    if (this.#limit === Infinity) this.#sharpGap = meanGap;
    const lower = fallbacks.find((density) => density < this.value);
    const isAsSlowAsEver = Math.abs(meanGap - this.#sharpGap) < 1 && meanGap > lateGap;
    this.#isPointless = lower === undefined && isAsSlowAsEver;
    this.#limit = lower ?? this.#limit;
    this.#trial = newTrial(settlingFrames);
  }
}

/** @param {number} unsettled how many frames to pass over first */
function newTrial(unsettled) {
  return { unsettled, frames: 0, late: 0, milliseconds: 0 };
}
