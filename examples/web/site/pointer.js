// The mouse, its wheel, and a finger on the screen.

/** @import { Send } from "./computer.js" */
/** @import { Display } from "./display.js" */

/** In the order of the bits of `PointerEvent.buttons`. */
const BUTTONS = ["left-button", "right-button", "middle-button"];
/** A notch of the wheel in each `deltaMode`: pixels, lines and pages. */
const NOTCH = [100, 3, 1 / 6];
/** A notch scrolls three rows, so text keeps up with the finger. In the screen's pixels. */
const SWIPE_NOTCH = 24;
/** A finger that moves less than this, in CSS pixels, has stayed where it was. */
const TREMOR = 10;
const LONG_PRESS_MS = 350;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Display} display
 * @param {Send} send
 */
export function followMouse(canvas, display, send) {
  let held = 0;
  /** @param {number} buttons */
  const hold = (buttons) => {
    BUTTONS.forEach((button, bit) => {
      if ((buttons ^ held) & (1 << bit)) send(buttons & (1 << bit) ? "hold" : "release", button);
    });
    held = buttons;
  };
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (event.pointerType === "touch") return;
    const point = display.pointOf(event);
    send("point", ...point);
    // A second button going down is a `pointermove`. So is a drag that began elsewhere.
    if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
    else if (held === 0) return;
    const isClick = event.buttons & ~held & 1;
    hold(event.buttons);
    if (isClick) send("click", ...point);
  };
  canvas.addEventListener("pointerdown", follow);
  canvas.addEventListener("pointermove", follow);
  canvas.addEventListener("pointerup", follow);
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "touch") return;
    hold(0);
    send("point", "away");
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("blur", () => hold(0));

  let turned = 0;
  /** @param {WheelEvent} event */
  const turn = (event) => {
    // That is the browser's zoom.
    if (event.ctrlKey) return;
    event.preventDefault();
    turned += event.deltaY / NOTCH[event.deltaMode];
    if (Math.abs(turned) >= 1) send("wheel", Math.trunc(turned));
    turned %= 1;
  };
  canvas.addEventListener("wheel", turn, { passive: false });
}

/**
 * @typedef {object} Finger
 * @property {PointerEvent} start
 * @property {number[]} point Where it came down, and then how far the wheel has followed it.
 * @property {"resting" | "scrolling" | "pointing" | "dragging"} is
 * @property {number} timer
 */

/**
 * A finger is one of four things, and clicks nothing until it is known which. A tap clicks. A swipe
 * up or down turns the wheel. One sideways only points, which aims. A long press drags, and so does any
 * slide on a screen that is drawn on.
 * @param {HTMLCanvasElement} canvas
 * @param {Display} display
 * @param {Send} send
 * @param {() => boolean} isDrawnOn
 */
export function followFinger(canvas, display, send, isDrawnOn) {
  /** @type {Finger | undefined} */
  let finger;
  const press = () => {
    if (finger?.is !== "resting") return;
    finger.is = "dragging";
    send("hold", "left-button");
    send("click", ...finger.point);
  };
  const lift = () => {
    clearTimeout(finger?.timer);
    send("release", "left-button");
    send("point", "away");
    finger = undefined;
  };

  canvas.addEventListener("pointerdown", (start) => {
    if (start.pointerType !== "touch") return;
    // Two fingers are the browser's zoom.
    if (finger) return lift();
    finger = { start, point: display.pointOf(start), is: "resting", timer: window.setTimeout(press, LONG_PRESS_MS) };
    send("point", ...finger.point);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerId !== finger?.start.pointerId) return;
    const [across, down] = [event.clientX - finger.start.clientX, event.clientY - finger.start.clientY];
    if (finger.is === "resting" && Math.hypot(across, down) > TREMOR) {
      if (isDrawnOn()) press();
      else finger.is = Math.abs(down) > Math.abs(across) ? "scrolling" : "pointing";
    }
    const point = display.pointOf(event);
    if (finger.is === "scrolling") {
      const notches = Math.round((finger.point[1] - point[1]) / SWIPE_NOTCH);
      finger.point[1] -= notches * SWIPE_NOTCH;
      if (notches !== 0) send("wheel", notches);
    } else if (finger.is !== "resting") {
      send("point", ...point);
    }
  });
  canvas.addEventListener("pointerup", ({ pointerId }) => {
    if (pointerId !== finger?.start.pointerId) return;
    press();
    lift();
  });
  canvas.addEventListener("pointercancel", ({ pointerId }) => pointerId === finger?.start.pointerId && lift());
}
