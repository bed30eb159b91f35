// Fetches the editor, and starts it in this page.
import {element, userLanguage} from "../common/browser.js";
import {putFile, startProgram, textOf} from "../common/wasm.js";
import {isMac, listenToInput} from "./input.js";
import {Links} from "./links.js";
import {Requests} from "./requests.js";
import {scriptAnswers} from "./scripts.js";
import {KeptFiles} from "./storage.js";
import {recode} from "./strings.js";
import {canPause, pause, Tasks} from "./tasks.js";
import {Turns} from "./turns.js";
import {filesInZip} from "./zip.js";

/** The editor's own translations cannot be used while it does not run. */
const phrases = {
  otherTab: ["Chicane is open in another tab. It starts here once that is closed.",
    "Chicaneは別のタブで開いています。そのタブを閉じると、ここで起動します。"],
  cannotStart: ["Chicane cannot start. It needs a web server, and a recent browser with WebGL 2.",
    "Chicaneを起動できません。Webサーバーと、WebGL 2に対応した新しいブラウザが必要です。"],
  stopped: ["Chicane has stopped. Reload the page, and it offers your unsaved work.",
    "Chicaneが停止しました。ページを再読み込みすると、未保存の作業を復元できます。"],
};

/**
 * @param {keyof phrases} phrase
 * @param {unknown} [cause]
 */
function showMessage(phrase, cause = "") {
  element("message").hidden = false;
  element("message").textContent = `${phrases[phrase][userLanguage() === "ja" ? 1 : 0]}\n\n${cause}`;
}

/** @param {string} address */
async function fetchZip(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  const files = filesInZip(new Uint8Array(await response.arrayBuffer()));
  return new Map(await Promise.all(files.map(async (file) => /** @type {const} */ ([file.path, await file.read()]))));
}

/**
 * Two tabs would each store their own idea of the files.
 * @returns {Promise<void>}
 */
function beTheOnlyTab() {
  return new Promise((resolve) => {
    const waiting = setTimeout(showMessage, 1000, "otherTab");
    const go = () => resolve(clearTimeout(waiting));
    const holdForEver = () => new Promise(go);
    // A page without HTTPS has no locks, and one that is refused storage has nothing to guard.
    if (navigator.locks) navigator.locks.request("chicane", holdForEver).catch(go);
    else go();
  });
}

/**
 * @param {Turns} turns
 * @param {KeptFiles} kept
 */
function keepWork(turns, kept) {
  setInterval(() => kept.store(), 400);
  const keepNow = () => {
    turns.send({type: "leaving"});
    turns.turn();
    kept.store();
  };
  document.addEventListener("visibilitychange", () => document.hidden && keepNow());
  addEventListener("beforeunload", (event) => {
    keepNow();
    if (turns.output.unsaved) event.preventDefault();
  });
}

async function start() {
  const turns = new Turns((error) => showMessage("stopped", error));
  const send = (/** @type {object} */ event) => turns.send(event);
  const [data] = await Promise.all([fetchZip("start.zip"), beTheOnlyTab()]);
  const code = await WebAssembly.compile(/** @type {Uint8Array} */ (data.get("chicane-editor.wasm")));
  data.delete("chicane-editor.wasm");
  const {program, functions} = await startProgram(code, {
    ...scriptAnswers(code),
    browser: () => JSON.stringify({isMac, canSaveInPlace: Boolean(window.showSaveFilePicker)}),
    canPause: () => (canPause ? "yes" : ""),
    input: () => turns.input(),
    language: userLanguage,
    output: (bytes) => void (turns.output = JSON.parse(textOf(bytes))),
    recode,
  }, canPause ? pause : undefined);

  const wishes = {majorVersion: 2, alpha: false, depth: false, antialias: false};
  const context = program.GL.createContext(turns.canvas, wishes);
  if (!context) throw new Error("WebGL 2");
  program.GL.makeContextCurrent(context);
  turns.canvas.addEventListener("webglcontextlost", () => showMessage("stopped", "WebGL"));

  const install = (/** @type {Map<string, Uint8Array>} */ files) => {
    for (const [path, bytes] of files) putFile(program.FS, `/share/chicane/${path}`, bytes);
    send({type: "fetched"});
  };
  install(data);
  const kept = new KeptFiles(program.FS, (kind, detail) => send({type: "trouble", kind, detail}));
  const links = new Links(kept, await kept.load());
  listenToInput(send);
  element("message").hidden = true;
  await turns.start(new Tasks(program, functions), new Requests(links, send));
  keepWork(turns, kept);
  window.chicane = turns;

  // The first picture does not wait for these.
  for (const name of ["more.zip", "pictures.zip"]) {
    fetchZip(name).then(install, () => send({type: "trouble", kind: "not-fetched"}));
  }
}

start().catch((error) => showMessage("cannotStart", error));
