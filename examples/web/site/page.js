// The page around the screen: its notes, its downloads, and its ways of taking in a file.

import { words } from "./words.js";

const MS_A_LETTER = 70;
const FADE_MS = 60;
const SHORTEST_NOTE_MS = 3000;
/** How long a browser has to start on a download. */
const DOWNLOAD_MS = 60000;

/**
 * An element that index.html has.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 */
export const $ = (selector) => /** @type {T} */ (document.querySelector(selector));

/** @param {string} name */
export const dialog = (name) => /** @type {HTMLDialogElement} */ ($(`#${name}-dialog`));

/**
 * @param {Event} event
 * @param {string} selector
 */
export const isIn = ({ target }, selector) => target instanceof Element && target.closest(selector) !== null;

/** Whether one of the page's dialogs hides the screen. */
export const isCovered = () => document.querySelector("dialog[open]") !== null;

/** @param {string} name One of icons.svg. */
export function icon(name) {
  const svg = /** @type {Element} */ ($("#open svg").cloneNode(true));
  svg.firstElementChild?.setAttribute("href", `icons.svg#${name}`);
  return svg;
}

let noteTimer = 0;

/**
 * Shows a note for as long as it takes to read. It is always text, and never markup.
 * @param {string} key
 * @param {string[]} values
 */
export function tell(key, ...values) {
  const text = words(key, ...values);
  $("#note").textContent = text;
  clearTimeout(noteTimer);
  noteTimer = window.setTimeout(hush, SHORTEST_NOTE_MS + MS_A_LETTER * text.length);
}

export function hush() {
  $("#note").textContent = "";
}

/**
 * @param {string} name
 * @param {Blob} blob
 */
export function download(name, blob) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
  tell("downloaded", name);
}

/**
 * Passes on the files and the texts that are dropped, picked or pasted.
 * @param {(files: File[]) => void} receive
 * @param {(text: string) => void} receiveText
 */
export function receiveFiles(receive, receiveText) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const take = (event, data) => {
    const [files, text] = [[...(data?.files ?? [])], data?.getData("text") ?? ""];
    // A spreadsheet's cells come as text, and also as a picture that is of no use.
    const isText = files.length === 0 || text.includes("\t");
    if (isText && isIn(event, "dialog")) return;
    event.preventDefault();
    if (isText) receiveText(text);
    else receive(files);
  };
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());

  // Each element that a drag passes over tells of it coming and going.
  let entered = 0;
  /** @param {number} count */
  const setEntered = (count) => document.body.classList.toggle("dropping", (entered = count) > 0);
  addEventListener("dragenter", () => setEntered(entered + 1));
  addEventListener("dragleave", () => setEntered(Math.max(0, entered - 1)));
  addEventListener("drop", () => setEntered(0));

  /** @type {HTMLInputElement} */
  const picker = $("#picker");
  $("#open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    receive([...(picker.files ?? [])]);
    // Or the same file could not be picked twice.
    picker.value = "";
  });

  /** @type {HTMLTextAreaElement} */
  const pasted = $("#paste-text");
  $("#paste").addEventListener("click", () => dialog("paste").showModal());
  $("#paste-run").addEventListener("click", () => receiveText(pasted.value || pasted.placeholder));
}

/** The buttons that need nothing of the computer, and the focus, which always goes back to it. */
export function furnish() {
  const focus = () => $("#typing").focus({ preventScroll: true });
  addEventListener("mousedown", (event) => {
    if (isIn(event, "dialog")) return;
    event.preventDefault();
    focus();
  });
  for (const each of document.querySelectorAll("dialog")) each.addEventListener("close", focus);
  focus();

  /** @param {boolean} [isShown] */
  const togglePad = (isShown) =>
    $("#keys").setAttribute("aria-pressed", String(document.body.classList.toggle("with-pad", isShown)));
  togglePad(matchMedia("(pointer: coarse)").matches);
  $("#keys").addEventListener("click", () => togglePad());
  $("#about").addEventListener("click", () => dialog("about").showModal());

  $("#full").hidden = !document.fullscreenEnabled;
  $("#full").addEventListener("click", toggleFullScreen);
}

/** Only a page that came by HTTPS can be kept. */
export function keepForOffline() {
  const policy = window.trustedTypes?.createPolicy("worker", { createScriptURL: () => "offline.js" });
  navigator.serviceWorker?.register(policy?.createScriptURL("") ?? "offline.js").catch(() => {});
}

/**
 * Says that a file is being read. That holds up the page, so the note is drawn first.
 * @param {string} name
 */
export async function announceReading(name) {
  tell("reading", name);
  await $("#note").animate({ opacity: [0, 1] }, FADE_MS).finished;
}

async function toggleFullScreen() {
  if (document.fullscreenElement) return document.exitFullscreen();
  await document.documentElement.requestFullscreen();
  // Escape leads back in every program. Where a browser allows this, it leaves only when held.
  const { keyboard } = /** @type {{ keyboard?: { lock(keys: string[]): Promise<void> } }} */ (navigator);
  keyboard?.lock(["Escape"]).catch(() => {});
}
