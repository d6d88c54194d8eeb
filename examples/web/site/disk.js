// A program's requests to the disk, answered from the shelf. A save is also a download.

import { download, tell } from "./page.js";
import { fileName, tidy } from "./shelf.js";

/** @import { Field, Request } from "./computer.js" */
/** @import { Shelf } from "./shelf.js" */

/**
 * Does what is asked, and gives the answer in the words of ../host/host.rs.
 * @param {Request} request
 * @param {Shelf} shelf
 * @returns {Field[]}
 */
export function useDisk({ kind, name, value, bytes }, shelf) {
  const path = tidy(name);
  if (kind === "list") {
    if (path === "/") tell("shelf");
    return ["listed", ...shelf.list(path)];
  }
  const file = shelf.read(path);
  if (kind === "load") {
    if (!file) return ["no-file"];
    return file.length > Number(value) ? ["too-large"] : ["loaded", file];
  }
  if (kind !== "save" || path === "/") return ["failed"];
  if (file && value !== "true") return ["exists"];
  shelf.write(path, bytes);
  download(fileName(path), new Blob([bytes], { type: "application/octet-stream" }));
  return ["saved"];
}
