// Emscripten links this into both programs: the other side of core/base/web/page.cpp.
/* global addToLibrary, Module, HEAPU8, UTF8ToString, stackSave, stackRestore */
addToLibrary({
  page_ask__deps: ["$UTF8ToString"],
  /** @type {(name: number, bytes: number, size: number) => number} */
  page_ask: (name, bytes, size) => {
    Module.lastAnswer = Module.ask(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size));
    return Module.lastAnswer.length;
  },
  /** @type {(bytes: number) => void} */
  page_take_answer: (bytes) => HEAPU8.set(Module.lastAnswer, bytes),
  // Where the browser can pause, web/common/wasm.js puts the real one in its place.
  page_pause: () => {},
  page_stack__deps: ["$stackSave"],
  page_stack: () => stackSave(),
  page_set_stack__deps: ["$stackRestore"],
  /** @type {(top: number) => void} */
  page_set_stack: (top) => stackRestore(top),
});
