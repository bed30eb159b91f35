// Puts what the user has picked or dropped among the editor's files. It replaces none by itself.
import {putFile} from "../common/wasm.js";
import {areSame, nameOf} from "./links.js";
import {mostFiles} from "./pickers.js";
import {filesBelow} from "./storage.js";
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
    const isZip = /^[^/]*\.zip$/i.test(file.path) && file.size <= mostBytes;
    const inner = isZip ? filesInZip(await file.read()) : [];
    files.push(...(isZip ? inner.map((each) => ({...each, path: `${stemOf(file.path)}/${each.path}`})) : [file]));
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

  links.forgetDeleted();
  const disk = links.files;
  const exists = (/** @type {string} */ path) => disk.analyzePath(path).exists;
  const holds = (/** @type {string} */ folder, /** @type {typeof files[0]} */ file) => {
    const path = `${folder}/${file.path}`;
    return exists(path) && !disk.isDir(disk.stat(path).mode) && areSame(disk.readFile(path), file.bytes);
  };
  const hasRoom = (/** @type {string} */ folder) =>
    files.every((file) => !exists(`${folder}/${file.path}`) || holds(folder, file));
  const main = files.find((file) => isGame(file.path)) || files.find((file) => isCourse(file.path));
  const linksHere = await links.leadingTo(offered.handles);
  // The same bytes from another place on the computer are another course.
  const isOwnOrNew = (/** @type {string} */ folder) => !exists(folder) || files.every((file) => {
    const link = links.linkFor(`${folder}/${file.path}`);
    return holds(folder, file) && (link ? linksHere.includes(link) : offered.handles.length === 0);
  });
  const folder = main ? firstSuiting(`${home}/${stemOf(main.path)}`, isOwnOrNew)
    : hasRoom(courseFolder) ? courseFolder : firstSuiting(`${courseFolder}/added`, hasRoom);
  for (const file of files) if (!holds(folder, file)) putFile(disk, `${folder}/${file.path}`, file.bytes);

  const seen = Object.fromEntries(files.map((file) => [`${folder}/${file.path}`, file.modified || 0]));
  // A picture that comes alone is a copy, which belongs with its course from now on.
  for (const handle of main ? offered.handles : []) {
    const path = `${folder}/${handle.name}`;
    if (exists(path)) links.add({path, handle, seen});
  }
  const all = Object.keys(seen);
  const tops = [...new Set(files.map((file) => `${folder}/${file.path.split("/")[0]}`))];
  const runs = all.filter((path) => /\.run\.json$/i.test(path));
  const toOpen = main ? [...all.filter(isGame(main.path) ? isGame : isCourse), ...runs] : tops;
  return {all, tops, toOpen};
}

/**
 * Takes out the dropped pictures that have the name of another picture of the course, and lays them aside.
 * @param {Files} disk
 * @param {Offered} offered
 * @param {string} courseFolder
 * @returns {Promise<{from: string, to: string}[]>} For the editor to ask about.
 */
export async function takeOutRepainted(disk, offered, courseFolder) {
  if (offered.files.some((file) => isGame(file.path) || isCourse(file.path))) return [];
  const present = filesBelow(disk, courseFolder).map(([path]) => path);
  const repainted = [];
  for (const file of offered.files.filter((each) => /\.(png|jpe?g)$/i.test(each.path) && each.size <= mostBytes)) {
    const [to, ...others] = present.filter((path) => path.endsWith(`/${file.path}`));
    const bytes = to && others.length === 0 ? await file.read() : undefined;
    if (!bytes || areSame(bytes, disk.readFile(to))) continue;
    putFile(disk, `/tmp${to}`, bytes);
    repainted.push({from: `/tmp${to}`, to});
    offered.files = offered.files.filter((each) => each !== file);
  }
  return repainted;
}
