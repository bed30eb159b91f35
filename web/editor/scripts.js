// Runs each export script in a Web Worker, which can be stopped wherever it is. See core/base/web/process.cpp.
import {textOf} from "../common/wasm.js";
import {packed, unpacked} from "./strings.js";

/**
 * @param {WebAssembly.Module} code
 * @returns {import("../common/wasm.js").Answers}
 */
export function scriptAnswers(code) {
  /** @type {Map<string, {worker: Worker, answer: (string | Uint8Array)[]}>} */
  const running = new Map();
  let started = 0;
  return {
    startWorker(bytes) {
      const [seconds, ...request] = unpacked(bytes);
      const worker = new Worker("editor/worker.js");
      const script = {worker, answer: /** @type {(string | Uint8Array)[]} */ ([])};
      const end = (/** @type {(string | Uint8Array)[]} */ ...answer) => {
        if (script.answer.length === 0) script.answer = answer;
        worker.terminate();
      };
      worker.onerror = () => end("crash");
      worker.onmessage = ({data}) => {
        if (data === "begun") setTimeout(end, 1000 * Number(textOf(seconds)), "time");
        else if (data instanceof Uint8Array) end("reply", data);
        else end("crash");
      };
      worker.postMessage({code, request: packed(request)});
      running.set(String(++started), script);
      return String(started);
    },
    answerOfWorker(id) {
      const script = running.get(textOf(id));
      return packed(script ? script.answer : ["crash"]);
    },
    stopWorker(id) {
      const script = running.get(textOf(id));
      if (script) script.worker.terminate();
      running.delete(textOf(id));
    },
  };
}
