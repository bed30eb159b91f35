// Does what the editor asks of the page, and takes what is dropped on it.
import {firstSuiting, home, stemOf, takeIn, takeOutRepainted} from "./arrivals.js";
import {copyText} from "./input.js";
import {offeredByDrop, pickFiles, pickFolder} from "./pickers.js";
import {BadZip} from "./zip.js";

export class Requests {
  /**
   * @param {import("./links.js").Links} links
   * @param {import("./input.js").Send} send
   */
  constructor(links, send) {
    this.links = links;
    this.send = send;
    /** Of the course that shows. */
    this.folder = home;
    /** Writes to the user's computer go one after the other. */
    this.writing = Promise.resolve();
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      const dropped = event.dataTransfer;
      if (dropped && dropped.files.length > 0) this.drop(dropped).catch((error) => this.fail(error));
    });
  }

  /** @param {Error} error */
  fail(error) {
    const wasCancelled = error.name === "AbortError";
    const kind = error instanceof BadZip ? "bad-zip" : "unreadable";
    if (!wasCancelled) this.send({type: "trouble", kind, detail: error.message});
  }

  /** @param {import("./pickers.js").Offered} offered */
  async take(offered) {
    const taken = await takeIn(this.links, offered, this.folder);
    if (!taken) this.send({type: "trouble", kind: "too-much"});
    return taken;
  }

  /** @param {DataTransfer} drop */
  async drop(drop) {
    const offered = await offeredByDrop(drop);
    const repainted = await takeOutRepainted(this.links.files, offered, this.folder);
    if (repainted.length > 0) this.send({type: "repainted", files: repainted});
    if (repainted.length > 0 && offered.files.length === 0) return;
    const taken = await this.take(offered);
    if (taken) this.send({type: "dropped", paths: taken.toOpen});
  }

  /** @param {string[]} endings A later one is preferred: a game to its courses, an atlas's JSON to its picture. */
  async pick(endings) {
    const taken = await this.take(await pickFiles(endings));
    if (!taken) return;
    const suiting = endings.flatMap((ending) => taken.all.find((path) => path.toLowerCase().endsWith(ending)) || []);
    this.send({type: "picked", path: suiting.pop() || taken.all[0]});
  }

  async pickFolder() {
    const taken = await this.take(await pickFolder());
    if (taken) this.send({type: "picked", path: taken.tops[0]});
  }

  /** @param {string} suggestedName */
  async pickToSave(suggestedName) {
    if (!window.showSaveFilePicker) return;
    const handle = await window.showSaveFilePicker({suggestedName});
    this.links.forgetDeleted();
    const stem = stemOf(handle.name);
    const folder = firstSuiting(`${home}/${stem}`, (path) => !this.links.files.analyzePath(path).exists);
    const path = `${folder}/${stem}.course.json`;
    this.links.files.mkdirTree(folder);
    this.links.add({path, handle, seen: {[path]: (await handle.getFile()).lastModified}});
    this.send({type: "picked", path});
  }

  /** @param {any} request From editor/platform/web/page_host.cpp. */
  serve(request) {
    const fail = (/** @type {Error} */ error) => this.fail(error);
    const tellNotCopied = () => this.send({type: "trouble", kind: "not-copied"});
    if (request.type === "copy") copyText(request.text).catch(tellNotCopied);
    if (request.type === "hand-over") {
      this.writing = this.writing.then(() => this.links.handOver(request.paths)).catch(fail);
    }
    if (request.type === "pick") this.pick(request.endings).catch(fail);
    if (request.type === "pick-folder") this.pickFolder().catch(fail);
    if (request.type === "pick-to-save") this.pickToSave(request.name).catch(fail);
  }
}
