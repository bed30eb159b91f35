// Gives the user what the editor has saved or exported: in place where the browser allows it, or else as a download.
import {download} from "../common/browser.js";
import {zip} from "./zip.js";

/**
 * A file or a folder of the editor's that stands for one on the user's computer.
 * @typedef {object} Link
 * @property {string} path
 * @property {FileSystemHandle} handle
 * @property {Record<string, number>} seen When each file had last been changed, as it was read or written here.
 */

/** @param {string} path */
export const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);

/**
 * @param {Uint8Array} a
 * @param {Uint8Array} b
 */
export const areSame = (a, b) => a.length === b.length && a.every((byte, at) => byte === b[at]);

/**
 * @param {Link} link
 * @param {string} path
 */
async function fileOnComputer(link, path) {
  if (link.path === path) return /** @type {FileSystemFileHandle} */ (link.handle);
  let folder = /** @type {FileSystemDirectoryHandle} */ (link.handle);
  for (const name of path.slice(link.path.length + 1).split("/").slice(0, -1)) {
    folder = await folder.getDirectoryHandle(name, {create: true});
  }
  return folder.getFileHandle(nameOf(path), {create: true});
}

export class Links {
  /**
   * @param {import("./storage.js").KeptFiles} kept
   * @param {Link[]} links
   */
  constructor(kept, links) {
    this.kept = kept;
    this.files = kept.files;
    this.links = links;
    this.forgetDeleted();
  }

  /** Otherwise a new file of the same name would be written to the old one's place. */
  forgetDeleted() {
    const gone = this.links.filter((link) => !this.files.analyzePath(link.path).exists);
    this.links = this.links.filter((link) => !gone.includes(link));
    for (const link of gone) this.kept.write("links", (store) => store.delete(link.path));
  }

  /**
   * The links that lead to any of these.
   * @param {FileSystemHandle[]} handles
   */
  async leadingTo(handles) {
    const found = [];
    for (const link of this.links) {
      for (const handle of handles) if (await handle.isSameEntry(link.handle)) found.push(link);
    }
    return found;
  }

  /** @param {Link} link */
  add(link) {
    this.links = [link, ...this.links.filter((other) => other.path !== link.path)];
    this.kept.write("links", (store) => store.put(link));
  }

  /** @param {string} path */
  linkFor(path) {
    return this.links.find((link) => `${path}/`.startsWith(`${link.path}/`));
  }

  /**
   * @param {import("./zip.js").NamedFile} file
   * @returns {Promise<boolean>} Whether the user's computer now has it.
   */
  async writeInPlace({path, bytes}) {
    const link = this.linkFor(path);
    if (!link) return false;
    try {
      if (await link.handle.requestPermission({mode: "readwrite"}) !== "granted") throw new Error("refused");
      const handle = await fileOnComputer(link, path);
      const there = await handle.getFile();
      if (there.size > 0 && areSame(new Uint8Array(await there.arrayBuffer()), bytes)) return true;
      if (there.size > 0 && there.lastModified !== link.seen[path]) {
        this.kept.report("changed-outside", nameOf(path));
        return false;
      }
      const stream = await handle.createWritable();
      await stream.write(bytes);
      await stream.close();
      link.seen[path] = (await handle.getFile()).lastModified;
      this.add(link);
      return true;
    } catch (error) {
      this.kept.report("not-written", nameOf(path));
      return false;
    }
  }

  /**
   * The files belong together, so if one cannot be written in place, all are downloaded.
   * @param {string[]} paths
   */
  async handOver(paths) {
    const files = paths.map((path) => ({path, bytes: this.files.readFile(path)}));
    let allWritten = true;
    for (const file of files) allWritten = await this.writeInPlace(file) && allWritten;
    if (allWritten) return;
    if (files.length === 1) return download(nameOf(paths[0]), files[0].bytes);

    let folder = paths[0];
    while (!paths.every((path) => path.startsWith(`${folder}/`))) folder = folder.slice(0, folder.lastIndexOf("/"));
    const firstWith = (/** @type {string} */ ending) => paths.find((path) => path.endsWith(ending));
    const main = firstWith(".game.json") || firstWith(".course.json") || paths[0];
    const name = main.endsWith(".png") ? nameOf(folder) : nameOf(main).replace(/(\.game|\.course)?\.\w+$/, "");
    download(`${name}.zip`, await zip(files.map(({path, bytes}) => ({path: path.slice(folder.length + 1), bytes}))));
  }
}
