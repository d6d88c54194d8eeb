// The picture on the canvas. The canvas has one pixel for each of the device's, and the picture is
// enlarged by a whole factor, so the browser has nothing to blur.

/** @import { Bytes } from "./computer.js" */

const [WIDTH, HEIGHT] = [320, 240];
const [SCREEN_WIDTH, SCREEN_HEIGHT] = [256, 192];
/** In CSS pixels: the space around the set, and the rounding of its corners. Both give way. */
const [MARGIN, RADIUS] = [12, 16];
const SAVED_SCALE = 3;
const SCANLINE_SHADE = 0.4;

/** @param {number} factor */
const blank = (factor) =>
  Object.assign(document.createElement("canvas"), { width: WIDTH * factor, height: HEIGHT * factor });

/** @param {HTMLCanvasElement} canvas */
const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

/**
 * @param {HTMLCanvasElement} picture
 * @param {Bytes} rgba
 */
function fill(picture, rgba) {
  penOf(picture).putImageData(new ImageData(new Uint8ClampedArray(rgba.buffer), WIDTH, HEIGHT), 0, 0);
}

/**
 * Draws a picture in the middle of a canvas, and returns where its top is.
 * @param {HTMLCanvasElement} picture
 * @param {HTMLCanvasElement} canvas
 * @param {number} factor
 */
function enlarge(picture, canvas, factor) {
  const [width, height] = [WIDTH * factor, HEIGHT * factor];
  const [pen, top] = [penOf(canvas), (canvas.height - height) / 2];
  pen.imageSmoothingEnabled = false;
  pen.drawImage(picture, (canvas.width - width) / 2, top, width, height);
  return top;
}

/**
 * How much of the border shows on each side, in the device's pixels.
 * @param {number} room
 * @param {number} screen
 * @param {number} picture
 */
function border(room, screen, picture) {
  const spare = Math.max(0, (room - screen) / 2);
  const margin = Math.min(MARGIN * devicePixelRatio, spare / 3);
  return Math.floor(Math.min(spare - margin, (picture - screen) / 2));
}

export class Display {
  #canvas;
  #stage;
  #picture = blank(1);
  #factor = 1;
  isTelevision = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} stage The room that it has.
   */
  constructor(canvas, stage) {
    this.#canvas = canvas;
    this.#stage = stage;
    new ResizeObserver(() => this.#fit()).observe(stage);
    this.#followZoom();
  }

  /** A move to another monitor changes the pixels, and perhaps no size. */
  #followZoom() {
    const resolution = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    resolution.addEventListener("change", () => this.#followZoom(), { once: true });
    this.#fit();
  }

  /** The screen is as large as fits, and the border has what is left. */
  #fit() {
    const canvas = this.#canvas;
    const ratio = devicePixelRatio;
    const stage = this.#stage.getBoundingClientRect();
    const [across, down] = [stage.width * ratio, stage.height * ratio];
    const factor = Math.max(1, Math.floor(Math.min(across / SCREEN_WIDTH, down / SCREEN_HEIGHT)));
    const side = border(across, SCREEN_WIDTH * factor, WIDTH * factor);
    const top = border(down, SCREEN_HEIGHT * factor, HEIGHT * factor);
    canvas.width = SCREEN_WIDTH * factor + 2 * side;
    canvas.height = SCREEN_HEIGHT * factor + 2 * top;
    canvas.style.width = `${canvas.width / ratio}px`;
    canvas.style.height = `${canvas.height / ratio}px`;
    // From halfway between two pixels, the two edges might be rounded apart.
    canvas.style.left = `${Math.round(stage.x * ratio + (across - canvas.width) / 2) / ratio - stage.x}px`;
    canvas.style.top = `${Math.round(stage.y * ratio + (down - canvas.height) / 2) / ratio - stage.y}px`;
    canvas.style.borderRadius = `${Math.min(RADIUS, Math.max(side, top) / ratio)}px`;
    this.#factor = factor;
    this.draw();
  }

  draw() {
    const [canvas, factor] = [this.#canvas, this.#factor];
    const top = enlarge(this.#picture, canvas, factor);
    if (!this.isTelevision) return;
    // As in the library's Television: each line of the picture darkens towards its foot.
    const pen = penOf(canvas);
    for (let row = 1; row < factor; row++) {
      pen.fillStyle = `rgb(0 0 0 / ${SCANLINE_SHADE * (row / (factor - 1)) ** 3})`;
      for (let line = 0; line < HEIGHT; line++) pen.fillRect(0, top + line * factor + row, canvas.width, 1);
    }
  }

  /** @param {Bytes} rgba */
  show(rgba) {
    fill(this.#picture, rgba);
    this.draw();
  }

  /**
   * The pixel of the screen, or of its border, that an event points at.
   * @param {MouseEvent} event
   */
  pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    const scale = this.#canvas.width / width / this.#factor;
    return [
      Math.floor((clientX - left - width / 2) * scale + SCREEN_WIDTH / 2),
      Math.floor((clientY - top - height / 2) * scale + SCREEN_HEIGHT / 2),
    ];
  }

  /**
   * A whole picture as a PNG.
   * @param {Bytes} rgba
   * @param {(png: Blob) => void} take
   */
  photograph(rgba, take) {
    const [picture, canvas] = [blank(1), blank(SAVED_SCALE)];
    fill(picture, rgba);
    enlarge(picture, canvas, SAVED_SCALE);
    canvas.toBlob((png) => png && take(png));
  }
}
