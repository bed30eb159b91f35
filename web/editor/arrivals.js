// Puts what the user has picked or dropped among the editor's files. It never replaces one.
import {putFile} from "../common/wasm.js";
import {areSame, nameOf} from "./links.js";
import {mostFiles} from "./pickers.js";
import {filesInZip} from "./zip.js";

/** @typedef {import("./pickers.js").Offered} Offered */

export const home = "/browser/files";
const mostBytes = 256 << 20;

/** @param {string} path */
const isGame = (path) => /\.game\.json$/i.test(path);
/** @param {string} path */
const isCourse = (path) => /\.course\.json$/i.test(path);
/** @param {string} path */
export const stemOf = (path) => nameOf(path).replace(/(\.game|\.course)?\.\w+$/i, "");

/**
 * Hidden files, a Mac's extras and names that lead out of the zip are left out.
 * @param {string} path
 */
const isWanted = (path) => path.split("/").every((name) => name !== "" && !name.startsWith(".") && name !== "__MACOSX");

/**
 * A zip that was itself picked or dropped becomes a folder.
 * @param {Offered["files"]} offered
 */
async function withZipsOpened(offered) {
  /** @type {Offered["files"]} */
  const files = [];
  for (const file of offered) {
    if (!/^[^/]*\.zip$/i.test(file.path) || file.size > mostBytes) files.push(file);
    else for (const inner of filesInZip(await file.read())) files.push({...inner, path: `${stemOf(file.path)}/${inner.path}`});
  }
  return files.filter((file) => isWanted(file.path));
}

/**
 * The first of "name", "name-2" and so on that suits.
 * @param {string} name
 * @param {(path: string) => boolean} suits
 */
export function firstSuiting(name, suits) {
  let number = 1;
  const path = () => (number === 1 ? name : `${name}-${number}`);
  while (!suits(path())) ++number;
  return path();
}

/**
 * @param {import("./links.js").Links} links
 * @param {Offered} offered
 * @param {string} courseFolder Where pictures and scripts go that come without a course.
 * @returns {Promise<{all: string[], tops: string[], toOpen: string[]} | undefined>} Nothing if it is too much.
 */
export async function takeIn(links, offered, courseFolder) {
  const listed = await withZipsOpened(offered.files);
  if (listed.length > mostFiles || listed.reduce((sum, file) => sum + file.size, 0) > mostBytes) return undefined;
  if (listed.length === 0) throw new Error("there are none");
  const files = await Promise.all(listed.map(async (file) => ({...file, bytes: await file.read()})));

  const disk = links.files;
  const exists = (/** @type {string} */ path) => disk.analyzePath(path).exists;
  const holds = (/** @type {string} */ folder, /** @type {typeof files[0]} */ file) => {
    const path = `${folder}/${file.path}`;
    return exists(path) && !disk.isDir(disk.stat(path).mode) && areSame(disk.readFile(path), file.bytes);
  };
  const hasRoom = (/** @type {string} */ folder) => files.every((file) => !exists(`${folder}/${file.path}`) || holds(folder, file));
  const main = files.find((file) => isGame(file.path)) || files.find((file) => isCourse(file.path));
  const isOwnOrNew = (/** @type {string} */ folder) => !exists(folder) || files.every((file) => holds(folder, file));
  const folder = main ? firstSuiting(`${home}/${stemOf(main.path)}`, isOwnOrNew)
    : hasRoom(courseFolder) ? courseFolder : firstSuiting(`${courseFolder}/added`, hasRoom);
  for (const file of files) if (!holds(folder, file)) putFile(disk, `${folder}/${file.path}`, file.bytes);

  const seen = Object.fromEntries(files.map((file) => [`${folder}/${file.path}`, file.modified || 0]));
  for (const handle of offered.handles) {
    const path = `${folder}/${handle.name}`;
    if (exists(path) && (main || !links.linkFor(path))) links.add({path, handle, seen});
  }
  const all = Object.keys(seen);
  const tops = [...new Set(files.map((file) => `${folder}/${file.path.split("/")[0]}`))];
  const runs = all.filter((path) => /\.run\.json$/i.test(path));
  const toOpen = main ? [...all.filter(isGame(main.path) ? isGame : isCourse), ...runs] : tops;
  return {all, tops, toOpen};
}
