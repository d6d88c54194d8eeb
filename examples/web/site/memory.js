// What the computer remembers. Each value is stored under a key of its own, so tabs that run at once
// change only what they mean to. Unsaved work is stored as KEY@TAB. A tab holds a lock for as long as
// it lives, and until then no other tab sees its work.

import { Store } from "./storage.js";

const TAB = crypto.getRandomValues(new BigUint64Array(1))[0].toString(16);

/** @param {string} key */
const isDraft = (key) => key.startsWith("unsaved");
/** @param {string} key */
const ownerOf = (key) => key.match(/^unsaved\..*@(\w+)$/)?.[1];
/** @param {string} key */
const placeOf = (key) => (key.startsWith("unsaved.") && !ownerOf(key) ? `${key}@${TAB}` : key);
/** @param {string} tab */
const lockOf = (tab) => `xagua.tab.${tab}`;

export class Memory {
  #store = new Store("memory");
  /**
   * What the computer has been told, and has told us.
   * @type {Map<string, string>}
   */
  values = new Map();
  /**
   * The drafts that could not be stored.
   * @type {Set<string>}
   */
  #atRisk = new Set();
  /**
   * The drafts that stay stored for as long as some work is at risk.
   * @type {string[]}
   */
  #forgotten = [];
  #makeRoom;
  #hear;

  /**
   * @param {(store: () => boolean) => boolean} makeRoom Makes room until `store` succeeds, if it can.
   * @param {(key: string, value: string) => void} hear Is told of what other tabs remember or leave.
   */
  constructor(makeRoom, hear) {
    this.#makeRoom = makeRoom;
    this.#hear = hear;
    this.#store.watch((place, value) => {
      const key = place.replace(`@${TAB}`, "");
      const ours = this.values.get(key);
      // A page that came without HTTPS has no locks, so another tab may take our work for abandoned.
      if (ownerOf(place) === TAB && ours !== undefined) this.remember(key, ours);
      else if (value !== undefined && !isDraft(place)) this.#learn(place, value);
    });
  }

  /** Reads all that is stored. The work of an open tab follows when that tab closes. */
  async load() {
    const { locks } = navigator;
    locks?.request(lockOf(TAB), () => new Promise(() => {})).catch(() => {});
    const state = await locks?.query().catch(() => undefined);
    const held = new Set(state?.held?.filter(({ mode }) => mode === "exclusive").map(({ name }) => name));
    for (const [key, value] of this.#store.entries()) {
      const lock = lockOf(ownerOf(key) ?? "");
      if (held.has(lock)) locks.request(lock, { mode: "shared" }, () => this.#learn(key, this.#store.get(key)));
      else this.values.set(key, value);
    }
  }

  /**
   * @param {string} key
   * @param {string} [value]
   */
  #learn(key, value) {
    if (value === undefined) return;
    this.values.set(key, value);
    this.#hear(key, value);
  }

  get isWorkAtRisk() {
    return this.#atRisk.size > 0;
  }

  /**
   * Says whether it will outlive the tab.
   * @param {string} key
   * @param {string} value
   */
  remember(key, value) {
    this.values.set(key, value);
    const isStored = this.#makeRoom(() => this.#store.set(placeOf(key), value));
    if (isStored) this.#settle(key);
    else if (isDraft(key)) this.#atRisk.add(key);
    return isStored;
  }

  /**
   * That draft is at risk no more. Once none is, the older copies go.
   * @param {string} key
   */
  #settle(key) {
    this.#atRisk.delete(key);
    if (!this.isWorkAtRisk) for (const place of this.#forgotten.splice(0)) this.#store.remove(place);
  }

  /** @param {string} key */
  forget(key) {
    // A recovered draft moves to a new key. If that could not be stored, the old is the only copy.
    const isLastCopy = placeOf(key) === key && this.isWorkAtRisk;
    if (isLastCopy && isDraft(key)) this.#forgotten.push(key);
    else this.#store.remove(placeOf(key));
    this.#settle(key);
    this.values.delete(key);
  }
}
