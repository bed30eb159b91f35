// Starts one of the two programs, and answers what it asks of the page.
/* global createProgram */

/** @typedef {Record<string, (bytes: Uint8Array) => Uint8Array | string | void>} Answers */

const utf8Reader = new TextDecoder();
const utf8Writer = new TextEncoder();

/** @param {Uint8Array} bytes */
export const textOf = (bytes) => utf8Reader.decode(bytes);

/** @param {Uint8Array | string | void} value */
export const bytesOf = (value) => (value instanceof Uint8Array ? value : utf8Writer.encode(value || ""));

/**
 * @param {BlobPart} bytes
 * @param {GenericTransformStream} filter
 */
export async function filtered(bytes, filter) {
  return new Uint8Array(await new Response(new Blob([bytes]).stream().pipeThrough(filter)).arrayBuffer());
}

/**
 * @param {WebAssembly.Module} code
 * @param {Answers} answers By the names that `askPage` is called with.
 * @param {() => Promise<void>} [pause] What `pauseForPage` waits for. The browser must be able to pause.
 * @returns {Promise<{program: Program, functions: Record<string, Function>}>}
 */
export async function startProgram(code, answers, pause) {
  /** @type {Record<string, any>} */
  let functions = {};
  const program = await createProgram({
    ask: (name, bytes) => bytesOf(answers[name](bytes)),
    instantiateWasm: async (imports, receive) => {
      if (pause) imports.env.page_pause = new WebAssembly.Suspending(pause);
      const instance = await WebAssembly.instantiate(code, imports);
      functions = instance.exports;
      receive(instance, code);
    },
  });
  return {program, functions};
}

/**
 * Into the program's own files, with the folders above it.
 * @param {Files} files
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function putFile(files, path, bytes) {
  files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  files.writeFile(path, bytes);
}
