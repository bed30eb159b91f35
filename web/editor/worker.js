// The Web Worker of scripts.js: one more copy of the editor, which only runs one script.
/* eslint-env worker */
importScripts("../chicane-editor.js");

addEventListener("message", async ({data}) => {
  try {
    const {startProgram} = await import("../common/wasm.js");
    const {functions} = await startProgram(data.code, {
      request: () => data.request,
      reply: (bytes) => {
        postMessage(bytes);
        throw new Error("the script has ended");
      },
    });
    postMessage("begun");
    functions.editor_run_script();
  } catch (ended) {
    postMessage("ended");
  }
});
