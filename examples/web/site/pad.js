// The keys for a finger: those that the screen needs, or a whole keyboard. They are in two halves,
// which sit side by side under the screen or on either side of it. A phone's own keyboard would cover
// the screen, and gives whole words and no held keys.

import { isCharacter, repeats } from "./keyboard.js";
import { icon } from "./page.js";
import { words } from "./words.js";

/** @import { HeldKeys } from "./keyboard.js" */

const [REPEAT_DELAY_MS, REPEAT_MS] = [350, 90];

const TOP = ["escape tab help undo arrows", "left up down right save"];
/**
 * Each row is its left half and its right. A key that is named twice is twice as wide; `none` is a gap.
 * @type {Record<string, string[][]>}
 */
const LAYOUTS = {
  arrows: [
    ["none up none", "escape help tab"],
    ["left none right", "enter enter enter"],
    ["none down none", "space space letters"],
  ],
  diagonals: [
    ["q up e", "escape help tab"],
    ["left none right", "enter enter enter"],
    ["z down c", "space space letters"],
  ],
  joystick: [
    ["none up none", "escape help letters"],
    ["left none right", "space space space"],
    ["none down none", "tab enter enter"],
  ],
  letters: [
    TOP,
    ["1 2 3 4 5", "6 7 8 9 0"],
    ["q w e r t", "y u i o p"],
    ["a s d f g", "h j k l backspace"],
    ["shift z x c v", "b n m , ."],
    ['symbols " space space space', "space space - enter enter"],
  ],
  symbols: [
    TOP,
    ["! @ # $ %", "& ' ( ) _"],
    ["+ * / = ^", "< > ; : ?"],
    ["à á è é í", "ò ó ú ü backspace"],
    ["shift ï ç ñ ·", "[ ] \\ £ ©"],
    ['letters " space space space', "space space - enter enter"],
  ],
};
/**
 * The layout for each need of a screen that has none by its own name.
 * @type {Partial<Record<string, string>>}
 */
const LAYOUT_FOR = { canvas: "arrows", keyboard: "letters" };
/** @type {Partial<Record<string, string>>} */
const DIAGONALS = { q: "↖\uFE0E", e: "↗\uFE0E", z: "↙\uFE0E", c: "↘\uFE0E" };
/** @type {Partial<Record<string, string>>} */
const SHIFTED = { "[": "{", "]": "}", "\\": "|", "£": "~", "!": "¡", "?": "¿" };
/**
 * Any other named key has an icon.
 * @type {Partial<Record<string, string>>}
 */
const LEGENDS = { escape: "Esc", tab: "Tab", help: "F1", letters: "ABC", symbols: "+=é" };
const ARROWS = ["up", "down", "left", "right"];

/** @param {PointerEvent} event */
const keyUnder = ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY)?.closest("[data-key]");
/** @param {Element} button */
const nameOf = (button) => button.getAttribute("data-key") ?? "";

export class Pad {
  #halves;
  #keys;
  #layout = "arrows";
  /** The layout that the keyboard leads back to. */
  #steering = "arrows";
  #isShifted = false;
  /**
   * For each finger that is down, its key and the timer of its next repeat.
   * @type {Map<number, { button: Element, timer?: number }>}
   */
  #fingers = new Map();

  /**
   * @param {HTMLElement[]} halves
   * @param {HeldKeys} keys
   */
  constructor(halves, keys) {
    this.#halves = halves;
    this.#keys = keys;
    for (const half of halves) {
      half.addEventListener("pointerdown", (event) => this.#press(event));
      half.addEventListener("pointermove", (event) => this.#slide(event));
      half.addEventListener("contextmenu", (event) => event.preventDefault());
    }
    addEventListener("pointerup", ({ pointerId }) => this.#release(pointerId));
    addEventListener("pointercancel", ({ pointerId }) => this.#release(pointerId));
    addEventListener("blur", () => this.#fingers.forEach((_, finger) => this.#release(finger)));
  }

  /** @param {string} need What a new screen needs. */
  suit(need) {
    this.#layout = LAYOUT_FOR[need] ?? need;
    this.#steering = this.#layout === "letters" ? "arrows" : this.#layout;
    this.#isShifted = false;
    this.draw();
  }

  draw() {
    document.body.classList.toggle("with-letters", this.#layout !== this.#steering);
    this.#halves.forEach((half, side) => {
      const rows = LAYOUTS[this.#layout].map((row) => row[side].split(" "));
      half.replaceChildren(...rows.flatMap((names) => this.#row(names)));
    });
  }

  /** @param {string[]} names */
  #row(names) {
    return names.flatMap((name, at) => {
      if (name === "none") return document.createElement("span");
      if (name === names[at - 1]) return [];
      const button = this.#button(name);
      button.style.gridColumn = `span ${names.filter((it) => it === name).length}`;
      return button;
    });
  }

  /** @param {string} name */
  #button(name) {
    const button = Object.assign(document.createElement("button"), { tabIndex: -1 });
    if (isCharacter(name)) {
      button.textContent = button.dataset.key = this.#isShifted ? (SHIFTED[name] ?? name.toUpperCase()) : name;
      if (this.#layout === "diagonals") button.textContent = DIAGONALS[name] ?? name;
      return button;
    }
    button.dataset.key = name;
    button.setAttribute("aria-label", words(`key.${name}`));
    if (name === "shift") button.setAttribute("aria-pressed", String(this.#isShifted));
    button.append(LEGENDS[name] ?? icon(name));
    return button;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const button = keyUnder(event);
    if (!button) return;
    const name = nameOf(button);
    if (name === "shift" || name in LAYOUTS) {
      if (name === "shift") this.#isShifted = !this.#isShifted;
      else this.#layout = name === "arrows" ? this.#steering : name;
      return this.draw();
    }
    const finger = event.pointerId;
    const key = name === "space" ? " " : name;
    /** @param {number} delay */
    const repeatAfter = (delay) => {
      const again = () => {
        this.#keys.type(key);
        repeatAfter(REPEAT_MS);
      };
      this.#fingers.set(finger, { button, timer: window.setTimeout(again, delay) });
    };
    this.#release(finger);
    this.#fingers.set(finger, { button });
    button.classList.add("down");
    this.#keys.press(finger, key);
    // A finger lingers, and nobody wants the same letter twice for it.
    if (repeats(key) && !isCharacter(key)) repeatAfter(REPEAT_DELAY_MS);
  }

  /**
   * A thumb rolls from one arrow to the next, as on a joypad.
   * @param {PointerEvent} event
   */
  #slide(event) {
    const [from, to] = [this.#fingers.get(event.pointerId)?.button, keyUnder(event)];
    if (from !== to && [from, to].every((it) => it && ARROWS.includes(nameOf(it)))) this.#press(event);
  }

  /** @param {number} finger */
  #release(finger) {
    const { button, timer } = this.#fingers.get(finger) ?? {};
    clearTimeout(timer);
    button?.classList.remove("down");
    this.#fingers.delete(finger);
    this.#keys.release(finger);
  }
}
