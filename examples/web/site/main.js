// The browser as a host: it joins the computer to the page's clock, input, disk and memory.

import { readAddress } from "./address.js";
import { Camcorder } from "./camcorder.js";
import { Computer, Refusal } from "./computer.js";
import { useDisk } from "./disk.js";
import { Display } from "./display.js";
import { HeldKeys, followKeyboard } from "./keyboard.js";
import { Memory } from "./memory.js";
import { Pad } from "./pad.js";
import { $, announceReading, download, furnish, hush, icon, isCovered, keepForOffline, receiveFiles, tell } from "./page.js";
import { followFinger, followMouse } from "./pointer.js";
import { share } from "./share.js";
import { Shelf, fileName, textName, tidy } from "./shelf.js";
import { Speaker } from "./speaker.js";
import { Targets } from "./targets.js";
import { preferredLanguage, speak, words } from "./words.js";

/** @import { Launch, Request, Send, State } from "./computer.js" */

/** As on the screen's own LOAD. */
const LARGEST_FILE_MIB = 16;
const QUICK_FILE_BYTES = 256 << 10;
/** How often the screen's text is renewed for a screen reader. */
const READING_MS = 500;

speak(preferredLanguage());
const computer = await Computer.load().catch((error) => {
  drawCurtain("no-start");
  throw error;
});
const catalogue = computer.catalogue();

const display = new Display($("#screen"), $("main"));
const speaker = new Speaker();
const camcorder = new Camcorder();
const shelf = new Shelf(catalogue);
const memory = new Memory(
  (store) => shelf.makeRoom(store),
  (key, value) => computer.call("remembered", key, value),
);
await memory.load();
const keys = new HeldKeys(send);
const targets = new Targets($("#rows"), $("#buttons"), send);
const pad = new Pad([$("#left"), $("#right")], keys);

/**
 * What was last opened or saved.
 * @type {Launch}
 */
let latest = {};
/** The seed of all that names none. */
let seed = String(Math.floor(Math.random() * 1e6));

const isOn = () => document.body.dataset.state === "on";

/** @type {Send} */
function send(kind, ...details) {
  if (isOn()) computer.call("send", kind, ...details);
  if (kind === "type" || kind === "click") hush();
}

// Starting and opening

/**
 * @param {"boot" | "open"} how As a new run, or over whatever is running.
 * @param {Launch} what
 */
function launch(how, what) {
  const { file, path } = what;
  const program = what.program ?? (file ? computer.programFor(file) : "menu");
  const name = what.name ?? (file && textName(words("shared"), program));
  computer.call(how, program, what.seed ?? seed, ...[name, file, path].filter((field) => field !== undefined));
  latest = { program, name, file, path };
  seed = what.seed ?? seed;
}

/**
 * A refusal is told, and leaves everything as it was.
 * @param {string} note
 * @param {string} subject
 * @param {() => Promise<void>} deed
 */
async function attempt(note, subject, deed) {
  try {
    await deed();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tell(note, subject, error.message);
  }
}

/** @param {string} language */
function setLanguage(language) {
  computer.call("language", language);
  speak(language);
}

/** Gives a new run all that outlives a run, and starts its clock. */
function run() {
  for (const [key, value] of memory.values) computer.call("remembered", key, value);
  computer.call("remembered", "here", "/");
  computer.call("forgetful", String(memory.isWorkAtRisk));
  computer.call("language", document.documentElement.lang);
  if (memory.values.get("sound") === "off") computer.call("send", "type", "mute");
  document.body.dataset.state = "on";
  followVisibility();
}

function switchOn() {
  launch("boot", {});
  run();
}

/** @param {"boot" | "open"} how */
function followAddress(how) {
  return attempt("cannot-open", words("the-link"), async () => {
    const address = await readAddress(location, computer.ask("programs"));
    if (address.language) setLanguage(address.language);
    if (how === "boot" || address.program || address.file) launch(how, address);
  });
}

function makeWay() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (document.body.dataset.state === "off") switchOn();
  hush();
}

/**
 * All go on the shelf, where a program's LOAD finds them, and the first is opened.
 * @param {File[]} files
 */
async function receive(files) {
  makeWay();
  // It comes last, since it may ask for the others in its first tick.
  for (const received of [...files].reverse()) {
    await attempt("cannot-open-file", received.name || words("the-text"), async () => {
      if (received.size > LARGEST_FILE_MIB << 20) throw new Refusal(words("too-large", LARGEST_FILE_MIB));
      if (received.size > QUICK_FILE_BYTES) await announceReading(received.name);
      const bytes = await received.arrayBuffer().catch(() => Promise.reject(new Refusal(words("unreadable"))));
      const file = new Uint8Array(bytes);
      const path = received.name ? tidy(received.name) : shelf.freePath(words("pasted"), computer.programFor(file));
      if (received === files[0]) launch("open", { name: fileName(path), file, path });
      shelf.write(path, file);
      if (received.size > QUICK_FILE_BYTES) hush();
    });
  }
}

/**
 * A text goes into the field that is on the screen. With none, it is a file with no name.
 * @param {string} text
 */
function receiveText(text) {
  if (shown.pad === "keyboard") {
    makeWay();
    computer.call("paste", text);
  } else if (text.trim()) {
    receive([new File([text], "")]);
  }
}

/** The work that is on the screen comes first, as it is now. */
function offerLink() {
  const work = computer.work();
  const first = work ?? latest;
  /** @type {Launch[]} */
  const saved = shelf.paths().map((path) => ({ name: fileName(path), file: shelf.read(path) }));
  const files = [first, ...saved.filter(({ name }) => name !== first.name)].filter(({ file }) => file);
  share(files, catalogue, first, seed);
}

// Running

let frameRequest = 0;
/** @type {number | undefined} */
let lastFrame;
let lastReading = -Infinity;
/**
 * The computer's state as the page shows it.
 * @type {Partial<State>}
 */
let shown = {};
let pictures = 0;
let wantsPicture = false;
let hasWarned = false;
let hasAskedToPersist = false;

/**
 * The display's rate decides only how often we look: the time that has passed decides the ticks.
 * None passes behind a dialog, where a game would go on unseen.
 * @param {number} now
 */
function frame(now) {
  frameRequest = requestAnimationFrame(frame);
  const sound = computer.advance(isCovered() ? 0 : Math.max(0, now - (lastFrame ?? now)) / 1000);
  lastFrame = now;
  if (sound.length === 0) return;

  speaker.play(sound);
  for (const request of computer.requests()) serve(request);
  for (const rgba of computer.call("picture", String(display.isTelevision))) display.show(rgba);
  // A film gets a frame only when the canvas is drawn on.
  if (camcorder.isFilming) display.draw();
  follow(computer.state());
  targets.show(computer.targets());
  if (now - lastReading >= READING_MS) {
    const [text] = computer.ask("text");
    if (text !== $("#screen-text").textContent) $("#screen-text").textContent = text;
    lastReading = now;
  }
}

/** A tab that is hidden may be closed with no more warning. */
function keepWork() {
  if (!isOn()) return;
  computer.call("keep-work");
  for (const request of computer.requests()) serve(request);
}

/** @param {Request} request */
function serve(request) {
  const { kind, name, value, bytes } = request;
  if (kind === "remember" || kind === "forget") return remember(name, kind === "remember" ? value : undefined);
  const answer = useDisk(request, shelf);
  if (answer[0] === "saved") latest = { name: fileName(name), file: bytes, path: name };
  computer.call("answer", ...answer);
}

/**
 * @param {string} key
 * @param {string} [value] With none, the key is forgotten.
 */
function remember(key, value) {
  const wasAtRisk = memory.isWorkAtRisk;
  if (value === undefined) {
    memory.forget(key);
  } else if (!memory.remember(key, value)) {
    if (!hasWarned || memory.isWorkAtRisk !== wasAtRisk) tell("not-remembered");
    hasWarned = true;
  }
  if (key.startsWith("unsaved") && value !== undefined) askToPersist();
  if (memory.isWorkAtRisk !== wasAtRisk) computer.call("forgetful", String(memory.isWorkAtRisk));
}

/** Safari clears a site's storage after a week without a visit, unless it is installed or this is granted. */
async function askToPersist() {
  const isSafariTab = /** @type {{ standalone?: boolean }} */ (navigator).standalone === false;
  if (!isSafariTab || hasAskedToPersist) return;
  hasAskedToPersist = true;
  if (!(await navigator.storage?.persist?.())) tell("safari");
}

/** @param {State} state */
function follow(state) {
  if (state.language !== shown.language) {
    speak(state.language);
    pad.draw();
  }
  if (state.pad !== shown.pad) pad.suit(state.pad);
  if (state.title !== shown.title) document.title = state.title || "xagua";
  if (state.isMuted !== shown.isMuted) {
    $("#sound").setAttribute("aria-pressed", String(!state.isMuted));
    $("#sound").replaceChildren(icon(state.isMuted ? "silent" : "sound"));
    if (shown.isMuted !== undefined) remember("sound", state.isMuted ? "off" : "on");
  }
  shown = state;
  // A picture waits for the keys that came before it.
  if (wantsPicture && !state.hasInput) {
    wantsPicture = false;
    display.photograph(computer.call("photograph")[0], (png) => download(nextName("png"), png));
  }
  if (state.isHalted) stop("off");
}

/** @param {string} extension */
const nextName = (extension) => `xagua-${String(++pictures).padStart(3, "0")}.${extension}`;

function startOrStopFilm() {
  if (camcorder.isFilming) return camcorder.stop();
  camcorder.start($("#screen"), speaker.tracks(), (film, extension) => download(nextName(extension), film));
  tell("filming");
}

/** @param {boolean} isWanted */
function setTelevision(isWanted) {
  display.isTelevision = isWanted;
  $("#television").setAttribute("aria-pressed", String(isWanted));
}

function switchTelevision() {
  setTelevision(!display.isTelevision);
  remember("television", display.isTelevision ? "on" : "off");
}

/** Nothing runs while the tab is hidden, and that time is not made up. */
function followVisibility() {
  cancelAnimationFrame(frameRequest);
  lastFrame = undefined;
  if (document.hidden || !isOn()) {
    keepWork();
    keys.releaseAll();
    speaker.sleep();
  } else {
    frameRequest = requestAnimationFrame(frame);
    speaker.wake();
  }
}

/** @param {"off" | "crashed" | "no-start"} why */
function drawCurtain(why) {
  document.body.dataset.state = $("#curtain p").dataset.words = why;
  speak(document.documentElement.lang);
}

/** @param {"off" | "crashed"} why */
function stop(why) {
  shown = {};
  drawCurtain(why);
  followVisibility();
  $("#power").focus();
}

/**
 * After a panic, or with no more memory, the module cannot go on.
 * @param {unknown} error
 */
function notice(error) {
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) stop("crashed");
}

addEventListener("error", ({ error }) => notice(error));
addEventListener("unhandledrejection", ({ reason }) => notice(reason));
// After a crash the address is left out, since it may be the cause.
$("#power").addEventListener("click", () =>
  document.body.dataset.state === "off" ? switchOn() : location.replace(location.pathname),
);

launch("boot", {});
setLanguage(preferredLanguage(memory.values.get("language")));
await followAddress("boot");
run();

furnish();
pad.draw();
keepForOffline();
setTelevision(memory.values.get("television") === "on");
followKeyboard($("#typing"), keys, {
  picture: () => (wantsPicture = true),
  television: switchTelevision,
  film: startOrStopFilm,
});
followMouse($("#screen"), display, send);
followFinger($("#screen"), display, send, () => shown.pad === "canvas");
receiveFiles(receive, receiveText);
addEventListener("hashchange", () => {
  makeWay();
  followAddress("open");
});
document.addEventListener("visibilitychange", followVisibility);
// iOS sends this, and never the next.
addEventListener("pagehide", keepWork);
addEventListener("beforeunload", (event) => {
  keepWork();
  if (memory.isWorkAtRisk || camcorder.isFilming) event.preventDefault();
});
$("#share").addEventListener("click", offerLink);
$("#picture").addEventListener("click", () => (wantsPicture = true));
$("#sound").addEventListener("click", () => keys.type("mute"));
$("#television").addEventListener("click", switchTelevision);
