// Chooses how many canvas pixels there are to each CSS pixel. Showing a large canvas is most of the cost of a frame,
// so a device that misses frames draws moving play with fewer pixels. It is sharp again once play rests.

/** The densities to fall back on, in order. */
const fallbacks = [1.5, 1, 0.75];
/** A density below 1 must leave the window's shorter side this many pixels. */
const fewestPixels = 480;
/** A frame is late if it comes this many milliseconds after the last. */
const lateGap = 25;
/** A device is missing frames if this many are late within a trial. */
const mostLateFrames = 3;
const framesInATrial = 60;
/** Pictures are drawn afresh after a change, which is slow on any device for this long. */
const settlingMilliseconds = 150;
/** A change is not worth that for a shorter movement than this, such as a letter turning over. */
const shortMovementMilliseconds = 600;
/** Play is at rest once it has been still for this long. Quick turns in a row count as one movement. */
export const restMilliseconds = 500;

export class Density {
  /** The device's own density, which is slow to ask for. */
  #sharp = devicePixelRatio;
  #limit = Infinity;
  /** The lowest density that has been needed. The next movement that misses frames falls straight back to it. */
  #needed = Infinity;
  /** The mean gap between frames at the device's own density, if every one of them was late. */
  #sharpGap = NaN;
  /** Whether fewer pixels have proved no quicker, as on a phone that halves its frame rate to save power. */
  #isPointless = false;
  #trial = newTrial(shortMovementMilliseconds);
  #lastMovingFrame = 0;
  #wasMoving = false;

  get value() {
    return Math.min(this.#sharp, this.#limit);
  }

  get isLowered() {
    return this.value < this.#sharp;
  }

  /**
   * Is told of each frame once it has been drawn.
   * @param {number} milliseconds
   * @param {boolean} isPlay
   * @param {boolean} isMoving whether another frame follows at once
   * @returns {boolean} whether the value has changed
   */
  noteFrame(milliseconds, isPlay, isMoving) {
    const before = this.value;
    this.#sharp = devicePixelRatio;
    const gap = milliseconds - this.#lastMovingFrame;
    const hasRested = !this.#wasMoving && gap >= restMilliseconds;
    if (!isPlay || hasRested || this.#isPointless) {
      this.#limit = Infinity;
      this.#trial = newTrial(shortMovementMilliseconds);
    } else if (this.#wasMoving) {
      this.#noteGap(gap);
    }
    this.#wasMoving = isMoving;
    if (isMoving) this.#lastMovingFrame = milliseconds;
    return this.value !== before;
  }

  /** @param {number} gap */
  #noteGap(gap) {
    const trial = this.#trial;
    if (trial.unsettled > 0) {
      trial.unsettled -= gap;
      return;
    }
    trial.frames++;
    trial.milliseconds += gap;
    if (gap > lateGap) trial.late++;
    if (trial.late === mostLateFrames) {
      this.#fallBack();
    } else if (trial.frames === framesInATrial) {
      this.#trial = newTrial(0);
    }
  }

  #fallBack() {
    const { frames, late, milliseconds } = this.#trial;
    const steadyGap = late === frames ? milliseconds / frames : NaN;
    if (this.#limit === Infinity) this.#sharpGap = steadyGap;
    const choices = fallbacks.filter(isLegible).filter((density) => density < this.value && density <= this.#needed);
    // Each change costs several frames, so a device that is far behind takes every step at once.
    const isFarBehind = 3 * late >= frames;
    const lower = isFarBehind ? choices.pop() : choices.shift();
    this.#isPointless = lower === undefined && Math.abs(steadyGap - this.#sharpGap) < 1;
    this.#limit = lower ?? this.#limit;
    this.#needed = this.#limit;
    this.#trial = newTrial(settlingMilliseconds);
  }
}

/** @param {number} density */
function isLegible(density) {
  return density >= 1 || density * Math.min(innerWidth, innerHeight) >= fewestPixels;
}

/** @param {number} unsettled how many milliseconds of movement to pass over first */
function newTrial(unsettled) {
  return { unsettled, frames: 0, late: 0, milliseconds: 0 };
}
