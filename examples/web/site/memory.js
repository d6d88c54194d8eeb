// What the computer remembers. Each value is stored under a key of its own, so tabs that run at once
// change only what they mean to.

import { Store } from "./storage.js";

/**
 * Unsaved work. Its programs find it by how its key starts, however that ends.
 * @param {string} key
 */
const isDraft = (key) => key.startsWith("unsaved-");

export class Memory {
  #store = new Store("memory");
  /** What the computer has been told, and has told us. */
  values = new Map(this.#store.entries());
  /** What this tab last read or wrote, by the key in the store. */
  #stored = new Map(this.values);
  /**
   * Where a draft went, when another tab had changed what was under its key.
   * @type {Map<string, string>}
   */
  #moved = new Map();
  /**
   * The drafts that could not be stored.
   * @type {Set<string>}
   */
  #atRisk = new Set();
  #makeRoom;

  /**
   * @param {() => boolean} makeRoom Says whether it could.
   * @param {(key: string, value: string) => void} hear Is told what other tabs remember, but for their drafts.
   */
  constructor(makeRoom, hear) {
    this.#makeRoom = makeRoom;
    this.#store.watch((key, value) => {
      if (isDraft(key)) return;
      this.values.set(key, value);
      this.#stored.set(key, value);
      hear(key, value);
    });
  }

  get isWorkAtRisk() {
    return this.#atRisk.size > 0;
  }

  /** @param {string} key */
  #place(key) {
    return this.#moved.get(key) ?? key;
  }

  /** @param {string} key */
  #isAnothers(key) {
    const value = this.#store.get(this.#place(key));
    return value !== undefined && value !== this.#stored.get(this.#place(key));
  }

  /**
   * Says whether it will outlive the tab.
   * @param {string} key
   * @param {string} value
   */
  remember(key, value) {
    this.values.set(key, value);
    if (isDraft(key) && this.#isAnothers(key)) {
      this.#moved.set(key, `${key}.${crypto.getRandomValues(new Uint32Array(1))}`);
    }
    while (!this.#store.set(this.#place(key), value)) {
      if (this.#makeRoom()) continue;
      if (isDraft(key)) this.#atRisk.add(key);
      return false;
    }
    this.#stored.set(this.#place(key), value);
    this.#atRisk.delete(key);
    return true;
  }

  /** @param {string} key */
  forget(key) {
    // A recovered draft moves to a new key. If that could not be stored, the old is the only copy.
    const isLastCopy = isDraft(key) && !this.#atRisk.delete(key) && this.isWorkAtRisk;
    if (!isLastCopy && !this.#isAnothers(key)) this.#store.remove(this.#place(key));
    this.values.delete(key);
  }
}
