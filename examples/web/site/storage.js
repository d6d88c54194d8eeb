// A part of the browser's local storage. That may be refused or full, so nothing here throws.

/** The 1 is the version of all that is stored. Another version's keys are left alone. */
const PREFIX = "xagua.1.";

/**
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export class Store {
  #prefix;

  /** @param {string} part */
  constructor(part) {
    this.#prefix = `${PREFIX}${part}.`;
  }

  /** @returns {[key: string, value: string][]} */
  entries() {
    const all = attempt(() => Object.entries(localStorage)) ?? [];
    const own = all.filter(([key]) => key.startsWith(this.#prefix));
    return own.map(([key, value]) => [key.slice(this.#prefix.length), value]);
  }

  /** @param {string} key */
  get(key) {
    return attempt(() => localStorage.getItem(this.#prefix + key)) ?? undefined;
  }

  /**
   * Says whether it was stored.
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    attempt(() => localStorage.setItem(this.#prefix + key, value));
    return this.get(key) === value;
  }

  /** @param {string} key */
  remove(key) {
    attempt(() => localStorage.removeItem(this.#prefix + key));
  }

  /**
   * Tells of each value that another tab stores or removes.
   * @param {(key: string, value?: string) => void} listener
   */
  watch(listener) {
    addEventListener("storage", ({ key, newValue }) => {
      if (key?.startsWith(this.#prefix)) listener(key.slice(this.#prefix.length), newValue ?? undefined);
    });
  }
}
