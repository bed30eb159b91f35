// The game itself, which is Chicane's C++: see player/web/main.cpp.
import {element} from "../common/browser.js";
import {filtered, putFile, startProgram, textOf} from "../common/wasm.js";

/**
 * @typedef {object} Game
 * @property {string} id Changes with any of its roads.
 * @property {(request: object) => any} ask
 * @property {(view: number, width: number, height: number) => ImageData} draw Valid until the next call.
 */

/** @param {string} text */
function fromBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; ++at) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/** @returns {Promise<Game>} */
export async function loadGame() {
  const {pictures, ...data} = JSON.parse(element("data").textContent || "");
  const packed = JSON.parse(element("packed").textContent || "");
  const unpack = (/** @type {string} */ text) => filtered(fromBase64(text), new window.DecompressionStream("gzip"));

  let question = "";
  let answer = "";
  let failure = "";
  const {program, functions} = await startProgram(await WebAssembly.compile(await unpack(packed.code)), {
    data: () => JSON.stringify(data),
    request: () => question,
    answer: (bytes) => void (answer = textOf(bytes)),
    fail: (bytes) => void (failure = textOf(bytes)),
  });
  for (const [name, text] of Object.entries(pictures)) program.FS.writeFile("/" + name, fromBase64(text));
  putFile(program.FS, "/share/chicane/translations/ja.json", await unpack(packed.japanese));

  return {
    id: data.id,
    ask(request) {
      question = JSON.stringify(request);
      functions.player_answer();
      if (failure) throw new Error(failure);
      return JSON.parse(answer);
    },
    draw(view, width, height) {
      const pixels = functions.player_draw(view, width, height);
      return new ImageData(new Uint8ClampedArray(program.HEAPU8.buffer, pixels, 4 * width * height), width, height);
    },
  };
}
