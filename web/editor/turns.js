// The frame loop: gives the editor its turn when something has happened, and does what it answers.
import {element, readGamepad} from "../common/browser.js";
import {canvasScale, placeInputMethod} from "./input.js";

/** Often enough to back up unsaved work. */
const longestSleep = 500;

export class Turns {
  /** @param {(error: unknown) => void} onCrash */
  constructor(onCrash) {
    this.onCrash = onCrash;
    this.canvas = /** @type {HTMLCanvasElement} */ (element("screen"));
    /** @type {object[]} */
    this.events = [];
    /**
     * What the last turn has answered.
     * @type {any}
     */
    this.output = {};
    /** For tests: the editor then describes what is on screen. */
    this.reports = new URLSearchParams(location.search).has("test-report");
    /** @type {{tasks: import("./tasks.js").Tasks, requests: import("./requests.js").Requests} | undefined} */
    this.parts = undefined;
    this.isBusy = false;
    this.isAsked = false;
  }

  /** @param {object} event */
  send(event) {
    this.events.push(event);
    this.askForTurn();
  }

  /**
   * @param {import("./tasks.js").Tasks} tasks
   * @param {import("./requests.js").Requests} requests
   */
  start(tasks, requests) {
    this.parts = {tasks, requests};
    addEventListener("resize", () => this.askForTurn());
    document.addEventListener("visibilitychange", () => this.send({type: "shown"}));
    setInterval(() => (document.hidden ? this.turn() : this.askForTurn()), longestSleep);
    return this.turn();
  }

  askForTurn() {
    if (this.isAsked) return;
    this.isAsked = true;
    requestAnimationFrame(() => {
      this.isAsked = false;
      this.turn();
    });
  }

  /** What the editor asks for at the start of its turn. */
  input() {
    const [width, height] = [innerWidth, innerHeight].map((side) => Math.max(1, Math.round(side * canvasScale())));
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, {width, height});
    const gamepad = readGamepad((button) => {
      const name = {Start: "P", Y: "R", A: "", X: ""}[button];
      if (name) this.events.push({type: "key", name, down: true}, {type: "key", name, down: false});
    });
    return JSON.stringify({
      seconds: performance.now() / 1000, width, height, scale: Math.round(devicePixelRatio * 4) / 4, gamepad,
      visible: !document.hidden, reports: this.reports, events: this.events.splice(0),
    });
  }

  async turn() {
    if (!this.parts || this.isBusy) return;
    const {tasks, requests} = this.parts;
    this.isBusy = true;
    try {
      await tasks.turn();
    } catch (error) {
      // It stays busy, so nothing more is run.
      return this.onCrash(error);
    }
    this.isBusy = false;

    const output = this.output;
    if (document.title !== output.title) document.title = output.title;
    this.canvas.style.cursor = output.cursor;
    placeInputMethod(output.caret);
    requests.folder = output.folder;
    for (const request of output.requests) requests.serve(request);
    for (let job = 0; job < output.tasks; ++job) tasks.runJob().then(() => this.askForTurn(), this.onCrash);
    if (output.due || this.events.length > 0) this.askForTurn();
  }
}
