// Draws a scene's shapes on the canvas.

/** @typedef {import("./frame.js").Reader} Reader */

/**
 * The values of ui.Align.
 * @type {CanvasTextAlign[]}
 */
const alignments = ["center", "left", "right"];

export class Painter {
  #stage;
  #context;
  #density;
  #lost;
  #placement = "";
  /** Whether the context is known to have no transform and full opacity. */
  #plain = false;
  /** The context's font, if it is known. Setting one is slow. */
  #font = "";
  /** @type {Map<number, {x: number, y: number, image: HTMLCanvasElement}>} */
  #pictures = new Map();

  /**
   * @param {HTMLElement} stage
   * @param {HTMLCanvasElement} canvas
   * @param {import("./density.js").Density} density
   * @param {() => void} lost is called when a canvas has come back empty, as after a crash of the GPU's process
   */
  constructor(stage, canvas, density, lost) {
    this.#stage = stage;
    this.#density = density;
    this.#lost = lost;
    canvas.addEventListener("contextrestored", lost);
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  }

  /** @param {Reader} reader */
  begin(reader) {
    const { x, y, width, height } = reader.box();
    const placement = [x, y, width, height, this.#density.value].join();
    if (placement === this.#placement) return;
    this.#placement = placement;
    Object.assign(this.#context.canvas, { width, height });
    /** @param {number} pixels */
    const css = (pixels) => `${pixels / this.#density.value}px`;
    Object.assign(this.#stage.style, { left: css(x), top: css(y), width: css(width), height: css(height) });
  }

  #unclip() {
    this.#plain = false;
    this.#font = "";
    this.#context.restore();
    this.#context.save();
  }

  /** @param {Reader} reader */
  clip(reader) {
    const { x, y, width, height } = reader.box();
    const [left, top] = [Math.round(x), Math.round(y)];
    this.#unclip();
    this.#context.beginPath();
    this.#context.rect(left, top, Math.max(0, Math.round(x + width) - left), Math.max(0, Math.round(y + height) - top));
    this.#context.clip();
  }

  /**
   * Starts on an area that has changed.
   * @param {Reader} reader
   */
  clear(reader) {
    this.clip(reader);
    setColor(this.#context, reader.color());
    this.#context.fillRect(0, 0, this.#context.canvas.width, this.#context.canvas.height);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} zoom
   * @param {number} angle
   */
  #moveTo(x, y, zoom, angle) {
    this.#plain = false;
    const cos = zoom * Math.cos(angle);
    const sin = zoom * Math.sin(angle);
    this.#context.setTransform(cos, sin, -sin, cos, x, y);
  }

  /** @param {Reader} reader */
  box(reader) {
    const context = this.#context;
    const { x, y, width, height } = reader.box();
    const radius = reader.number();
    const stroke = reader.number();
    this.#moveTo(x, y, 1, reader.number());
    setColor(context, reader.color());
    traceRoundedBox(context, width - stroke, height - stroke, radius - stroke / 2);
    fillOrStroke(context, stroke);
  }

  /** @param {Reader} reader */
  text(reader) {
    const context = this.#context;
    const { x, y, width, height: size } = reader.box();
    const zoom = reader.number();
    this.#moveTo(x, y, zoom, reader.number());
    context.textAlign = alignments[reader.number()];
    const font = `800 ${size}px Nunito, system-ui, sans-serif`;
    if (font !== this.#font) context.font = font;
    this.#font = font;
    setColor(context, reader.color());
    context.fillText(reader.text(), 0, 0, width);
  }

  /** @param {Reader} reader */
  picture(reader) {
    const picture = this.#pictures.get(reader.number());
    const x = reader.number();
    const y = reader.number();
    const zoom = reader.number();
    const angle = reader.number();
    const opacity = reader.number();
    if (!picture) return;
    // A crowd of plain sprites then costs one call each.
    const plain = zoom === 1 && angle === 0 && opacity === 1;
    if (!plain || !this.#plain) {
      this.#moveTo(plain ? 0 : x, plain ? 0 : y, zoom, angle);
      this.#context.globalAlpha = opacity;
    }
    this.#plain = plain;
    this.#context.drawImage(picture.image, picture.x + (plain ? x : 0), picture.y + (plain ? y : 0));
  }

  /** @param {Reader} reader */
  define(reader) {
    const id = reader.number();
    const { x, y, width, height } = reader.box();
    const image = Object.assign(document.createElement("canvas"), { width, height });
    image.addEventListener("contextrestored", this.#lost);
    const context = /** @type {CanvasRenderingContext2D} */ (image.getContext("2d"));
    context.lineCap = "round";
    context.lineJoin = "round";
    for (let layers = reader.number(); layers > 0; layers--) {
      setColor(context, reader.color());
      const stroke = reader.number();
      tracePath(context, reader);
      fillOrStroke(context, stroke);
    }
    this.#pictures.set(id, { x, y, image });
  }

  /** @param {Reader} reader */
  forget(reader) {
    const id = reader.number();
    const picture = this.#pictures.get(id);
    if (picture) picture.image.width = 0; // Safari is slow to free canvases by itself
    this.#pictures.delete(id);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {import("./frame.js").Color} color
 */
function setColor(context, { css, opacity }) {
  context.fillStyle = css;
  context.globalAlpha = opacity;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} stroke the line's width, or 0 to fill
 */
function fillOrStroke(context, stroke) {
  if (stroke === 0) {
    context.fill();
    return;
  }
  context.lineWidth = stroke;
  context.strokeStyle = context.fillStyle;
  context.stroke();
}

/**
 * Traces a box about the origin. Safari 15 and Firefox before 112 have no roundRect.
 * @param {CanvasRenderingContext2D} context
 * @param {number} width
 * @param {number} height
 * @param {number} wantedRadius
 */
function traceRoundedBox(context, width, height, wantedRadius) {
  const halfWidth = Math.abs(width) / 2;
  const halfHeight = Math.abs(height) / 2;
  const radius = Math.min(wantedRadius, halfWidth, halfHeight);
  context.beginPath();
  if (radius <= 0) {
    context.rect(-halfWidth, -halfHeight, 2 * halfWidth, 2 * halfHeight);
    return;
  }
  // The corners' centres are this far from the origin.
  const x = halfWidth - radius;
  const y = halfHeight - radius;
  const quarter = Math.PI / 2;
  context.arc(x, y, radius, 0, quarter);
  context.arc(-x, y, radius, quarter, 2 * quarter);
  context.arc(-x, -y, radius, 2 * quarter, 3 * quarter);
  context.arc(x, -y, radius, 3 * quarter, 4 * quarter);
  context.closePath();
}

/**
 * Reads segments, whose verbs are the values of ui.Verb.
 * @param {CanvasRenderingContext2D} context
 * @param {Reader} reader
 */
function tracePath(context, reader) {
  const next = () => reader.number();
  const verbs = [
    () => context.moveTo(next(), next()),
    () => context.lineTo(next(), next()),
    () => context.bezierCurveTo(next(), next(), next(), next(), next(), next()),
    () => context.closePath(),
  ];
  context.beginPath();
  for (let segments = next(); segments > 0; segments--) verbs[next()]();
}
