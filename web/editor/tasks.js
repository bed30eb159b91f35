// Runs the editor's turns and its jobs on the page's one thread. A job pauses every few milliseconds, so that the
// editor goes on drawing. Where the browser cannot pause, each job runs whole between two frames.

export const canPause = "Suspending" in WebAssembly;

/**
 * Lets the browser draw and take input first.
 * @returns {Promise<void>}
 */
export function pause() {
  return new Promise((resume) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => resume();
    channel.port2.postMessage(null);
  });
}

export class Tasks {
  /**
   * @param {Program} program
   * @param {Record<string, Function>} functions
   */
  constructor(program, functions) {
    this.program = program;
    this.functions = functions;
    this.mainStack = program.stackSave();
    /** @type {number[]} */
    this.spareStacks = [];
  }

  /**
   * @param {string} name
   * @param {number} stack
   */
  async call(name, stack) {
    this.program.stackRestore(stack);
    await (canPause ? WebAssembly.promising(this.functions[name]) : this.functions[name])();
  }

  /** It pauses only to wait for a job that it has cancelled. No two may overlap. */
  turn() {
    return this.call("editor_turn", this.mainStack);
  }

  async runJob() {
    const stackBytes = 4 << 20;
    await pause();
    // It grows downward, from a multiple of 16.
    const stack = this.spareStacks.pop() || (this.functions.malloc(stackBytes) + stackBytes) & ~15;
    await this.call("editor_run_task", stack);
    this.spareStacks.push(stack);
  }
}
