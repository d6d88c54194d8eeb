// The files that LOAD lists: those that are built in, and those that were saved or opened here. The
// latest of these stay in the browser. They are only copies, of downloads or of the player's own files.

import { fromBase64, toBase64 } from "./base64.js";
import { bytesOf } from "./computer.js";
import { Store } from "./storage.js";

/** @import { Bytes, Entry } from "./computer.js" */

/** In bytes: the largest file that is stored, and all of them together. */
const [LARGEST_STORED, MOST_STORED] = [256 << 10, 1 << 20];

/**
 * A path from the root, which no `..` can leave.
 * @param {string} path
 */
export function tidy(path) {
  const parts = path.split(/[/\\]/).filter((part) => !["", ".", ".."].includes(part));
  return `/${parts.join("/")}`;
}

/** @param {string} path */
export const fileName = (path) => tidy(path).replace(/.*\//s, "");

/**
 * The name of a file for a text that has none.
 * @param {string} stem
 * @param {string} program
 */
export const textName = (stem, program) => `${stem}.${program === "basic" ? "bas" : "txt"}`;

export class Shelf {
  /** A value is the time of writing, a space, and the bytes in base64. */
  #store = new Store("file");
  /**
   * This visit's files, the latest last.
   * @type {Map<string, Bytes>}
   */
  #own = new Map();
  /** @type {Map<string, Bytes>} */
  #builtIn = new Map();

  /** @param {Entry[]} catalogue */
  constructor(catalogue) {
    for (const { program, name, text } of catalogue.filter((entry) => entry.text)) {
      this.#builtIn.set(`/${program}/${textName(name, program)}`, bytesOf(text));
    }
    this.#store.watch((path, value) => value && this.#own.delete(path));
  }

  /**
   * A path for a text that has no name, which no other file has.
   * @param {string} stem
   * @param {string} program
   */
  freePath(stem, program) {
    for (let copy = 1; ; copy++) {
      const path = tidy(textName(copy === 1 ? stem : `${stem}-${copy}`, program));
      if (!this.read(path)) return path;
    }
  }

  /** The stored files, the oldest first. */
  #stored() {
    return this.#store.entries().sort(([, a], [, b]) => parseInt(a) - parseInt(b));
  }

  /** The player's files, the latest first. */
  paths() {
    const stored = this.#stored().map(([path]) => path);
    return [...new Set([...stored, ...this.#own.keys()].reverse())];
  }

  /**
   * The names in a folder. A folder's name ends in a slash.
   * @param {string} folder
   */
  list(folder) {
    const start = `${tidy(folder)}/`.replace("//", "/");
    const inside = [...this.paths(), ...this.#builtIn.keys()].filter((path) => path.startsWith(start));
    return [...new Set(inside.map((path) => path.slice(start.length).replace(/\/.*/s, "/")))];
  }

  /** @param {string} path */
  read(path) {
    return this.#own.get(path) ?? this.#readStored(path) ?? this.#builtIn.get(path);
  }

  /** @param {string} path */
  #readStored(path) {
    const packed = this.#store.get(path)?.split(" ")[1];
    try {
      return packed === undefined ? undefined : fromBase64(packed);
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} path
   * @param {Bytes} bytes
   */
  write(path, bytes) {
    this.#own.delete(path);
    this.#own.set(path, bytes);
    this.#store.remove(path);
    if (bytes.length > LARGEST_STORED) return;
    const storedBytes = () => this.#stored().reduce((sum, [, value]) => sum + (value.length * 3) / 4, 0);
    while (storedBytes() + bytes.length > MOST_STORED) this.#store.remove(this.#stored()[0][0]);
    this.#store.set(path, `${Date.now()} ${toBase64(bytes)}`);
  }

  /**
   * Drops the oldest files until something else can be stored. If it never can, all of them stay.
   * @param {() => boolean} store
   */
  makeRoom(store) {
    if (store()) return true;
    const stored = this.#stored();
    for (const [path] of stored) {
      this.#store.remove(path);
      if (store()) return true;
    }
    for (const [path, value] of stored) this.#store.set(path, value);
    return false;
  }
}
