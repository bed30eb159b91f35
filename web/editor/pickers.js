// Gets files and folders from the user, by a picker or a drop. Nothing is read yet.
import {element} from "../common/browser.js";

/**
 * @typedef {object} Offered
 * @property {{path: string, size: number, modified?: number, read: () => Promise<Uint8Array>}[]} files
 * @property {FileSystemHandle[]} handles Of the files and folders at the top, where the browser gives any.
 */

export const mostFiles = 5000;

/**
 * @param {File} file
 * @param {string} path
 */
const offeredFile = (file, path) =>
  ({path, size: file.size, modified: file.lastModified, read: async () => new Uint8Array(await file.arrayBuffer())});

/**
 * @param {FileSystemHandle[]} handles
 * @returns {Promise<Offered>}
 */
async function offeredByHandles(handles) {
  /** @type {Offered["files"]} */
  const files = [];
  /** @type {(handle: any, path: string) => Promise<void>} */
  const add = async (handle, path) => {
    if (handle.name.startsWith(".") || files.length > mostFiles) return;
    if (handle.kind === "file") files.push(offeredFile(await handle.getFile(), path));
    else for await (const inner of handle.values()) await add(inner, `${path}/${inner.name}`);
  };
  for (const handle of handles) await add(handle, handle.name);
  return {files, handles};
}

/**
 * @param {FileSystemEntry[]} entries
 * @returns {Promise<Offered>}
 */
async function offeredByEntries(entries) {
  /** @type {Offered["files"]} */
  const files = [];
  /** @type {(entry: any) => Promise<void>} */
  const add = async (entry) => {
    if (entry.name.startsWith(".") || files.length > mostFiles) return;
    if (entry.isFile) {
      files.push(offeredFile(await new Promise(entry.file.bind(entry)), entry.fullPath.slice(1)));
      return;
    }
    const reader = entry.createReader();
    // It gives them some at a time.
    for (let some = [null]; some.length > 0;) {
      some = await new Promise(reader.readEntries.bind(reader));
      for (const inner of some) await add(inner);
    }
  };
  for (const entry of entries) await add(entry);
  return {files, handles: []};
}

/**
 * Call it while the drop is being handled.
 * @param {DataTransfer} drop
 * @returns {Promise<Offered>}
 */
export async function offeredByDrop(drop) {
  const items = [...drop.items].filter((item) => item.kind === "file");
  const plain = [...drop.files];
  const entries = items.flatMap((item) => item.webkitGetAsEntry() || []);
  const asked = items.map((item) =>
    (item.getAsFileSystemHandle ? item.getAsFileSystemHandle().catch(() => null) : null));
  const handles = (await Promise.all(asked)).flatMap((handle) => handle || []);
  if (handles.length === items.length) return offeredByHandles(handles);
  if (entries.length === items.length) return offeredByEntries(entries);
  return {files: plain.map((file) => offeredFile(file, file.name)), handles: []};
}

/**
 * @param {object} wishes The input element's properties.
 * @returns {Promise<Offered>}
 */
function offeredByInput(wishes) {
  const input = Object.assign(document.createElement("input"), {id: "picker", type: "file", hidden: true}, wishes);
  // Safari may drop one that is not in the page.
  element("picker").replaceWith(input);
  input.click();
  return new Promise((resolve) => input.addEventListener("change", () => {
    const files = [...input.files || []].map((file) => offeredFile(file, file.webkitRelativePath || file.name));
    resolve({files, handles: []});
  }));
}

/**
 * What a file needs, such as its pictures, can be picked with it.
 * @param {string[]} endings
 */
export async function pickFiles(endings) {
  const accepted = [...new Set([...endings.map((ending) => ending.slice(ending.lastIndexOf("."))), ".zip", ".png"])];
  if (!window.showOpenFilePicker) return offeredByInput({multiple: true, accept: accepted.join(",")});
  const types = [{accept: {"application/x-chicane": accepted}}];
  return offeredByHandles(await window.showOpenFilePicker({multiple: true, types}));
}

export async function pickFolder() {
  if (!window.showDirectoryPicker) return offeredByInput({webkitdirectory: true});
  return offeredByHandles([await window.showDirectoryPicker({mode: "readwrite"})]);
}
