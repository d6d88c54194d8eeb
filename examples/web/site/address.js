// What an address carries after its #, which no server sees. docs/browser.md has the format.
// It is a stranger's: each part is checked, and is only ever data for the computer or text for the page.

import { fromBase64, toBase64 } from "./base64.js";
import { Refusal } from "./computer.js";
import { fileName } from "./shelf.js";
import { LANGUAGES, words } from "./words.js";

/** @import { Bytes, Launch } from "./computer.js" */
/** @typedef {Launch & { language?: string }} Address */

const VERSION = "1";
const LONGEST = 8000;
const LARGEST_FILE_KIB = 64;
const LONGEST_NAME = 64;

const tooLarge = () => new Refusal(words("link-too-large", LONGEST, LARGEST_FILE_KIB));
const damaged = () => new Refusal(words("link-damaged"));

/** @param {string | undefined} seed */
function checkSeed(seed) {
  if (seed && !(/^\d{1,20}$/.test(seed) && BigInt(seed) < 2n ** 64n)) throw new Refusal(words("link-seed"));
}

/**
 * It stops at the limit, however much more the stream would give.
 * @param {CompressionStream | DecompressionStream} stream
 * @param {Bytes} bytes
 */
async function through(stream, bytes) {
  const reader = new Blob([bytes]).stream().pipeThrough(stream).getReader();
  /** @type {Bytes[]} */
  const chunks = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    length += next.value.length;
    if (length > LARGEST_FILE_KIB << 10) throw tooLarge();
    chunks.push(next.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** @param {string} packed */
async function unpack(packed) {
  try {
    return await through(new DecompressionStream("deflate"), fromBase64(packed));
  } catch (error) {
    throw error instanceof Refusal ? error : damaged();
  }
}

/**
 * @param {Location} location
 * @param {string[]} programs
 * @returns {Promise<Address>}
 */
export async function readAddress({ hash }, programs) {
  const carried = hash.slice(1);
  if (carried.length > LONGEST) throw tooLarge();
  /** @type {Partial<Record<string, string>>} */
  const parts = Object.fromEntries(new URLSearchParams(carried));
  const { v = VERSION, seed, name, file } = parts;
  const program = parts.program?.toLowerCase();
  if (v !== VERSION) throw new Refusal(words("link-later"));
  checkSeed(seed);
  if (program !== undefined && !programs.includes(program)) {
    throw new Refusal(words("link-program", programs.join(", ")));
  }
  if (name && !program && !file) throw damaged();
  return {
    program,
    name: fileName(name ?? "").slice(0, LONGEST_NAME) || undefined,
    file: file === undefined ? undefined : await unpack(file),
    seed: seed || undefined,
    language: LANGUAGES.find((code) => code === parts.lang?.toLowerCase()),
  };
}

/** @param {Address} address */
export async function writeAddress({ program, name, file, seed, language }) {
  if (file && file.length > LARGEST_FILE_KIB << 10) throw tooLarge();
  checkSeed(seed);
  const packed = file && toBase64(await through(new CompressionStream("deflate"), file));
  // The file goes last, where a link that is cut short will fail its checksum.
  const parts = Object.entries({ v: VERSION, program, name, seed, lang: language, file: packed });
  const carried = String(new URLSearchParams(parts.flatMap(([key, value]) => (value ? [[key, value]] : []))));
  if (carried.length > LONGEST) throw tooLarge();
  return new URL(`#${carried}`, location.href).href;
}
