// The real keyboard. Most characters come from `keydown`, which can tell how long they are held.
// Those that take a dead key, AltGr or an input method are left to land in a hidden text field.

import { isCovered, isIn } from "./page.js";

/** @import { Send } from "./computer.js" */

const NAMED = new Map([
  ["ArrowUp", "up"],
  ["ArrowDown", "down"],
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
  ["Enter", "enter"],
  ["Escape", "escape"],
  ["Backspace", "backspace"],
  ["Delete", "delete"],
  ["Tab", "tab"],
  ["PageUp", "page-up"],
  ["PageDown", "page-down"],
  ["Home", "home"],
  ["End", "end"],
  ["F1", "help"],
  ["F2", "picture"],
  ["F3", "mute"],
  ["F4", "television"],
  ["F9", "film"],
]);
const CHORDS = new Map([
  ["z", "undo"],
  ["s", "save"],
]);
/** The key code of a key that an input method has taken. */
const COMPOSING = 229;

/** @param {string} key */
export const isCharacter = (key) => [...key].length === 1;

/**
 * A held Enter would run through a question before it is read.
 * @param {string} key
 */
export const repeats = (key) => isCharacter(key) || /^(up|down|left|right|backspace|delete|undo|page-.*)$/.test(key);

/** The keys that are down, each under the code of the real key or the finger that holds it. */
export class HeldKeys {
  /** @type {Map<string | number, string>} */
  #held = new Map();
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    // Another window will get the releases.
    addEventListener("blur", () => this.releaseAll());
  }

  /** @param {string} key */
  type(key) {
    this.#send("type", key);
  }

  /**
   * @param {string | number} holder
   * @param {string} key
   */
  press(holder, key) {
    this.release(holder);
    this.#held.set(holder, key);
    this.#send("hold", key);
    this.type(key);
  }

  /** @param {string | number} holder */
  release(holder) {
    const key = this.#held.get(holder);
    this.#held.delete(holder);
    if (key && ![...this.#held.values()].includes(key)) this.#send("release", key);
  }

  releaseAll() {
    for (const holder of this.#held.keys()) this.release(holder);
  }
}

/**
 * What a key means to the computer. One that means nothing is left to the browser.
 * @param {KeyboardEvent} event
 */
function meaning(event) {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (event.isComposing || event.keyCode === COMPOSING || altKey) return undefined;
  if (isCovered()) return undefined;
  if (ctrlKey || metaKey) return shiftKey ? undefined : CHORDS.get(key.toLowerCase());
  // Shift+Tab is the way out to the page's buttons, and there these keys are theirs.
  if (key === "Tab" && shiftKey) return undefined;
  if (isIn(event, "button") && ["Tab", "Enter", " "].includes(key)) return undefined;
  return isCharacter(key) ? key : NAMED.get(key);
}

/**
 * @param {HTMLInputElement} field
 * @param {HeldKeys} keys
 * @param {Record<string, () => void>} own What the page itself does for some keys.
 */
export function followKeyboard(field, keys, own) {
  addEventListener("keydown", (event) => {
    const key = meaning(event);
    if (key === undefined) return;
    event.preventDefault();
    field.focus({ preventScroll: true });
    if (event.repeat) {
      if (repeats(key)) keys.type(key);
    } else if (Object.hasOwn(own, key)) {
      own[key]();
    } else {
      keys.press(event.code, key);
    }
  });
  // macOS reports no other release while Cmd is down.
  addEventListener("keyup", ({ key, code }) => (key === "Meta" ? keys.releaseAll() : keys.release(code)));

  const typeComposed = () => {
    // Where ^ is a dead key, it makes 3² of 3^2.
    const text = field.value.replace(/[¹²³⁰⁴-⁹⁽]/g, (raised) => `^${raised.normalize("NFKD")}`);
    for (const character of text.normalize()) keys.type(character);
    field.value = "";
  };
  field.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || typeComposed());
  field.addEventListener("compositionend", typeComposed);
  // The field's own undo would bring old letters back.
  field.addEventListener("beforeinput", (event) => event.inputType.startsWith("history") && event.preventDefault());
}
