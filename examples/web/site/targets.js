// The screen's buttons and rows are too small for a finger, so each is given a large twin on the page.

/** @import { Send, Target } from "./computer.js" */

const CELL = 8;
/** The screen's own buttons start on this row. */
const BAND_ROW = 22;

export class Targets {
  #rows;
  #buttons;
  #send;
  /** What each of the two holds, so that a button under a finger is not made anew. */
  #shown = new Map();

  /**
   * The two are kept apart, so that a second tap on a button never lands on a row of the next screen.
   * @param {HTMLElement} rows
   * @param {HTMLElement} buttons
   * @param {Send} send
   */
  constructor(rows, buttons, send) {
    [this.#rows, this.#buttons, this.#send] = [rows, buttons, send];
  }

  /** @param {Target[]} targets */
  show(targets) {
    this.#fill(this.#rows, targets.filter(({ row }) => row < BAND_ROW));
    this.#fill(this.#buttons, targets.filter(({ row }) => row >= BAND_ROW));
  }

  /**
   * @param {HTMLElement} holder
   * @param {Target[]} targets
   */
  #fill(holder, targets) {
    const description = JSON.stringify(targets);
    if (description === this.#shown.get(holder)) return;
    this.#shown.set(holder, description);
    holder.replaceChildren(...targets.map((target) => this.#button(target)));
  }

  /** @param {Target} target */
  #button({ words, column, row }) {
    const button = Object.assign(document.createElement("button"), { textContent: words.trim(), tabIndex: -1 });
    button.addEventListener("click", () => this.#send("click", column * CELL, row * CELL));
    return button;
  }
}
