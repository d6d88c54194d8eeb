// The computer in its WebAssembly module. ../host/host.rs is the other end of these calls.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {Bytes | string | number} Field */

/**
 * Gives the computer an input, in the words of ../host/input.rs.
 * @typedef {(...input: (string | number)[]) => void} Send
 */

/**
 * Something to open. With no program, the file's content decides.
 * @typedef {{ program?: string, name?: string, file?: Bytes, path?: string, seed?: string }} Launch
 */

/**
 * A program, with no name, or something that is built in for it, with its text if it is a file.
 * @typedef {{ program: string, name: string, text: string }} Entry
 */

/**
 * What a program asks of the disk or the memory. The value is what to remember, a load's limit, or
 * whether a save may overwrite.
 * @typedef {{ kind: string, name: string, value: string, bytes: Bytes }} Request
 */

/**
 * The pad names the keys that the screen needs: arrows, canvas, diagonals, joystick or keyboard.
 * @typedef {{ language: string, title: string, pad: string, isMuted: boolean, isHalted: boolean, hasInput: boolean }} State
 */

/**
 * A button or a row on the screen, and one of its cells.
 * @typedef {{ words: string, column: number, row: number }} Target
 */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} xagua_argument
 * @property {() => number} xagua_call
 * @property {(field: number) => number} xagua_reply
 * @property {(field: number) => number} xagua_reply_length
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @param {string} text */
export const bytesOf = (text) => encoder.encode(text);
/** @param {Bytes} bytes */
const textOf = (bytes) => decoder.decode(bytes);

/** @param {string[]} fields */
const inThrees = (fields) => Array.from({ length: fields.length / 3 }, (_, at) => fields.slice(3 * at, 3 * at + 3));

/** Something cannot be done, and the message tells the player why. */
export class Refusal extends Error {}

export class Computer {
  #exports;

  static async load() {
    // Streaming would need the server to know the type of a .wasm file.
    const response = await fetch(new URL("xagua.wasm", import.meta.url));
    const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
    return new Computer(/** @type {Exports} */ (instance.exports));
  }

  /** @param {Exports} exports */
  constructor(exports) {
    this.#exports = exports;
  }

  /**
   * @param {Field[]} fields
   * @returns {Bytes[]}
   */
  call(...fields) {
    const { memory, xagua_argument, xagua_call, xagua_reply, xagua_reply_length } = this.#exports;
    /**
     * The memory moves as it grows, so a view of it is made last and used at once.
     * @type {(place: number, length: number) => Bytes}
     */
    const view = (place, length) => new Uint8Array(memory.buffer, place >>> 0, length);
    for (const field of fields) {
      const bytes = field instanceof Uint8Array ? field : bytesOf(String(field));
      view(xagua_argument(bytes.length), bytes.length).set(bytes);
    }
    const count = xagua_call();
    /** @param {number} field */
    const reply = (field) => view(xagua_reply(field), xagua_reply_length(field)).slice();
    if (count < 0) throw new Refusal(textOf(reply(0)));
    return Array.from({ length: count }, (_, field) => reply(field));
  }

  /**
   * A call whose reply is all text.
   * @param {Field[]} fields
   */
  ask(...fields) {
    return this.call(...fields).map(textOf);
  }

  /**
   * The program that a file's content calls for.
   * @param {Bytes} file
   */
  programFor(file) {
    return this.ask("program-for", file)[0];
  }

  /** @returns {State} */
  state() {
    const [language, title, pad, ...flags] = this.ask("state");
    const [isMuted, isHalted, hasInput] = flags.map((flag) => flag === "true");
    return { language, title, pad, isMuted, isHalted, hasInput };
  }

  /** @returns {Target[]} */
  targets() {
    return inThrees(this.ask("targets")).map(([words, column, row]) => ({ words, column: +column, row: +row }));
  }

  /**
   * The maze or the listing that is on the screen, saved or not.
   * @returns {Launch | undefined}
   */
  work() {
    const [name, file] = this.call("work");
    return file && { name: textOf(name), file };
  }

  /** @returns {Entry[]} */
  catalogue() {
    return inThrees(this.ask("catalogue")).map(([program, name, text]) => ({ program, name, text }));
  }

  /**
   * Lets time pass, and returns its sound, which is empty if no tick was due.
   * @param {number} seconds
   */
  advance(seconds) {
    return new Float32Array(this.call("advance", seconds)[0].buffer);
  }

  /** @returns {Generator<Request>} */
  *requests() {
    for (let fields = this.call("request"); fields.length > 0; fields = this.call("request")) {
      const [kind, name = "", value = ""] = fields.slice(0, 3).map(textOf);
      yield { kind, name, value, bytes: fields[3] };
    }
  }
}
