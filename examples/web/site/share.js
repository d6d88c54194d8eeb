// The dialog that makes a link.

import { writeAddress } from "./address.js";
import { Refusal } from "./computer.js";
import { $, dialog } from "./page.js";
import { words } from "./words.js";

/** @import { Entry, Launch } from "./computer.js" */

/** @type {HTMLSelectElement} */
const what = $("#share-what");
/** @type {HTMLInputElement[]} */
const [seedField, fixesLanguage, link] = [$("#share-seed"), $("#share-language"), $("#share-link")];
/** @type {HTMLButtonElement} */
const copy = $("#share-copy");
const news = $("#share-news");

/**
 * What each option of the list opens.
 * @type {Launch[]}
 */
let launches = [];
let updates = 0;

/**
 * @param {string} label
 * @param {Launch[]} members
 */
function group(label, members) {
  const element = Object.assign(document.createElement("optgroup"), { label });
  element.append(...members.map(({ name }) => new Option(name || label)));
  launches.push(...members);
  return element;
}

/**
 * @param {Launch[]} files The player's own.
 * @param {Entry[]} catalogue
 * @param {Launch} latest What was last opened or saved.
 * @param {string} seed
 */
export function share(files, catalogue, latest, seed) {
  launches = [];
  const groups = files.length > 0 ? [group(words("share.files"), files)] : [];
  for (const program of new Set(catalogue.map((entry) => entry.program))) {
    const entries = catalogue.filter((entry) => entry.program === program);
    groups.push(group(words(`program.${program}`) || program, entries));
  }
  what.replaceChildren(...groups);
  /** @param {Launch} launch */
  const isLatest = ({ program, name, file }) =>
    name === (latest.name ?? "") && (file ? latest.file !== undefined : program === latest.program);
  what.selectedIndex = Math.max(0, launches.findIndex(isLatest));
  seedField.value = seed;
  dialog("share").showModal();
  update();
}

async function update() {
  const turn = ++updates;
  const seed = seedField.value.trim();
  const language = fixesLanguage.checked ? document.documentElement.lang : undefined;
  let [address, trouble] = ["", ""];
  try {
    address = await writeAddress({ ...launches[what.selectedIndex], seed, language });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    trouble = error.message;
  }
  // Packing takes time, and the choice may have changed meanwhile.
  if (turn !== updates) return;
  link.value = address;
  copy.disabled = address === "";
  news.textContent = trouble;
}

dialog("share").addEventListener("input", update);
link.addEventListener("focus", () => link.select());
copy.addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(link.value);
    news.textContent = words("share.copied");
  } catch {
    // Only a page that came by HTTPS has a clipboard.
    link.focus();
    news.textContent = words("share.copy-yourself");
  }
});
