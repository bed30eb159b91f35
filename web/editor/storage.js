// Keeps the editor's files, which lie in memory, from one visit to the next.
import {putFile} from "../common/wasm.js";

const root = "/browser";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const answerOf = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/**
 * @param {Files} files
 * @param {string} folder
 * @returns {[string, FileStatus][]}
 */
export function filesBelow(files, folder) {
  return files.readdir(folder).filter((name) => name !== "." && name !== "..").flatMap((name) => {
    const path = `${folder}/${name}`;
    const status = files.stat(path);
    return files.isDir(status.mode) ? filesBelow(files, path) : [[path, status]];
  });
}

/** @param {FileStatus} status */
const stampOf = (status) => `${status.mtime.getTime()} ${status.size}`;

export class KeptFiles {
  /**
   * @param {Files} files
   * @param {(kind: string, detail: string) => void} report
   */
  constructor(files, report) {
    this.files = files;
    this.report = report;
    /** @type {IDBDatabase | undefined} */
    this.database = undefined;
    /**
     * Of each file as it is stored.
     * @type {Map<string, string>}
     */
    this.stamps = new Map();
    this.isFailing = false;
    this.nextTry = 0;
  }

  /** @returns {Promise<import("./links.js").Link[]>} */
  async load() {
    this.files.mkdirTree(root);
    try {
      const opening = indexedDB.open("chicane", 1);
      opening.onupgradeneeded = () => {
        for (const name of ["files", "links"]) opening.result.createObjectStore(name, {keyPath: "path"});
      };
      const database = await answerOf(opening);
      const all = (/** @type {string} */ name) => answerOf(database.transaction(name).objectStore(name).getAll());
      for (const {path, bytes, modified} of await all("files")) {
        putFile(this.files, path, bytes);
        this.files.utime(path, modified, modified);
        this.stamps.set(path, stampOf(this.files.stat(path)));
      }
      this.database = database;
      return await all("links");
    } catch (error) {
      this.fail(error);
      return [];
    }
  }

  /** @param {any} error */
  fail(error) {
    const isFull = error && error.name === "QuotaExceededError";
    if (!this.isFailing) this.report(isFull ? "storage-full" : "storage-refused", String(error));
    this.isFailing = true;
    this.nextTry = Date.now() + 3000;
  }

  /**
   * All of a change is stored, or none of it.
   * @param {string} name
   * @param {(store: IDBObjectStore) => void} change
   * @returns {Promise<boolean>}
   */
  async write(name, change) {
    try {
      if (!this.database) return false;
      const transaction = this.database.transaction(name, "readwrite");
      change(transaction.objectStore(name));
      // A page that is closing does not wait for it otherwise.
      transaction.commit();
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      return true;
    } catch (error) {
      this.fail(error);
      return false;
    }
  }

  /** Stores what has changed. */
  async store() {
    const before = this.stamps;
    const present = filesBelow(this.files, root);
    const now = new Map(present.map(([path, status]) => [path, stampOf(status)]));
    const changed = present.filter(([path]) => now.get(path) !== before.get(path));
    const gone = [...before.keys()].filter((path) => !now.has(path));
    if (changed.length + gone.length === 0 || Date.now() < this.nextTry) return;
    this.stamps = now;
    const isStored = await this.write("files", (store) => {
      for (const path of gone) store.delete(path);
      for (const [path, status] of changed) {
        store.put({path, bytes: this.files.readFile(path), modified: status.mtime.getTime()});
      }
    });
    if (isStored) this.isFailing = false;
    else for (const path of [...gone, ...changed.map(([each]) => each)]) this.stamps.set(path, "not stored");
  }
}
