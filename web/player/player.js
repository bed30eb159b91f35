// The page's screens: the title, the race, the pause and the result.
import {download, element, readGamepad, userLanguage} from "../common/browser.js";
import {chooseNextView, chooseStage, chosen, offerChoices} from "./choices.js";
import {controlsWith} from "./controls.js";
import {Memory} from "./memory.js";
import {drawPicture, write, writeDashboard} from "./picture.js";
import {Sound} from "./sound.js";

/** @typedef {"title" | "racing" | "paused" | "result"} Phase */

const countdownSeconds = 3;

export class Player {
  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.game = game;
    this.memory = new Memory();
    /** @type {Sound | undefined} */
    this.sound = undefined;
    /** @type {Phase} */
    this.phase = "title";
    this.language = userLanguage() === "ja" ? "ja" : "en";
    this.hasTouch = matchMedia("(pointer: coarse)").matches;
    this.untilStart = 0;
    /** @type {any} */
    this.title = undefined;
    /** @type {Record<string, any>} */
    this.dashboard = {};
    this.translate();
    this.showTitle();
  }

  get stage() {
    return this.title.stages[Math.max(0, chosen().stage)];
  }

  /** With rivals a race begins on the grid, which gives another time. */
  get bestKey() {
    const {stage, laps, rivals} = chosen();
    return `${this.game.id} ${stage} ${laps} ${rivals > 0}`;
  }

  /** In a cup, the race that a finish leads to. */
  get nextRace() {
    return this.phase === "result" && this.dashboard.result.finished ? this.stage.next : undefined;
  }

  get isMuted() {
    return Boolean(this.memory.get("muted"));
  }

  translate() {
    this.title = this.game.ask({what: "title", language: this.language});
    const words = this.title.words;
    document.documentElement.lang = this.language;
    document.title = this.title.title;
    for (const each of document.querySelectorAll("[data-words]")) {
      each.textContent = words[each.getAttribute("data-words") || ""];
    }
    for (const each of document.querySelectorAll("#tools button, #touch button")) {
      each.setAttribute("title", words[each.id]);
    }
    write("language", this.language === "ja" ? "English" : "日本語");
  }

  switchLanguage() {
    this.language = this.language === "ja" ? "en" : "ja";
    this.translate();
    this.showTitle();
  }

  /**
   * @param {Phase} phase
   * @param {string} [heading]
   * @param {string} [outcome]
   */
  show(phase, heading, outcome) {
    this.phase = phase;
    const words = this.title.words;
    const isRacing = phase === "racing";
    const hasRun = !isRacing && phase !== "title" && this.stage.hasRoad;
    const shown = {
      menu: !isRacing, choices: phase === "title", buttons: true, language: phase === "title", title: phase !== "title",
      again: phase === "paused" || Boolean(this.nextRace), saveRun: hasRun, dashboard: isRacing,
      touch: isRacing && this.hasTouch, tools: true,
      pause: isRacing, backOnRoad: isRacing && this.stage.hasRoad, view: this.stage.views.length > 1,
      fullScreen: document.fullscreenEnabled,
    };
    for (const [id, isShown] of Object.entries(shown)) element(id).hidden = !isShown;
    element("sound").setAttribute("aria-pressed", String(!this.isMuted));
    if (isRacing) return;

    const best = this.memory.get(this.bestKey);
    write("heading", heading);
    write("outcome", outcome);
    write("best", best ? `${words.best} ${best.time}` : "");
    const afterResult = this.nextRace ? this.nextRace.label : words.again;
    write("go", {title: words.start, paused: words.resume, result: afterResult}[phase]);
    const hints = [
      hasRun && words.sendRun,
      phase === "title" && !this.hasTouch && (this.stage.hasRoad ? words.keys : words.walkingKeys),
      best && !this.memory.lasts && words.notKept,
    ];
    write("hint", hints.filter(Boolean).join(" "));
  }

  /** The autopilot drives behind it. */
  showTitle() {
    offerChoices(this.title);
    this.game.ask({what: "start", ...chosen(), autopilot: true});
    this.show("title", this.title.title);
  }

  start() {
    const best = this.memory.get(this.bestKey);
    this.dashboard = this.game.ask({what: "start", ...chosen(), autopilot: false, ghost: best ? best.run : ""});
    this.untilStart = this.stage.hasRoad ? countdownSeconds + 0.01 : -1;
    this.resume();
  }

  resume() {
    if (!this.sound) this.sound = new Sound();
    this.sound.context.resume();
    this.show("racing");
  }

  /** The menu's first button. */
  go() {
    if (this.nextRace) chooseStage(this.title, this.nextRace.stage);
    if (this.phase === "paused") this.resume();
    else if (this.phase !== "racing") this.start();
  }

  pause() {
    if (this.phase !== "racing") return;
    this.show("paused", this.title.words.paused);
    // A hidden page gets no more frames.
    if (this.sound) this.sound.engine(undefined, 0, false);
    element("go").focus();
  }

  togglePause() {
    if (this.phase === "paused") this.resume();
    else this.pause();
  }

  toggleSound() {
    this.memory.set("muted", !this.isMuted);
    element("sound").setAttribute("aria-pressed", String(!this.isMuted));
  }

  putBack() {
    if (this.phase === "racing") this.game.ask({what: "put-back"});
  }

  saveRun() {
    const name = this.title.title.replace(/[\\/:*?"<>|.\s]+/g, "-").slice(0, 60);
    download(`${name}.run.json`, this.game.ask({what: "run"}));
  }

  showResult() {
    const {result, time, place} = this.dashboard;
    const best = this.memory.get(this.bestKey);
    const isBest = result.finished && (!best || result.seconds < best.seconds);
    if (isBest) this.memory.set(this.bestKey, {seconds: result.seconds, time, run: this.game.ask({what: "run"})});
    const lines = [result.finished && time, result.finished && place, isBest && this.title.words.newBest];
    this.show("result", result.heading, lines.filter(Boolean).join("\n"));
    element("go").focus();
  }

  /** @param {number} seconds */
  countDown(seconds) {
    const before = Math.ceil(this.untilStart);
    this.untilStart -= seconds;
    const now = Math.ceil(this.untilStart);
    if (now !== before && now >= 0 && this.sound && !this.isMuted) this.sound.beep(now > 0 ? 440 : 880);
  }

  /** @param {number} seconds Since the last frame. */
  frame(seconds) {
    const controls = controlsWith(readGamepad((button) => {
      if (button === "Start" && this.phase === "racing") this.pause();
      else if (button === "Start" || button === "A") this.go();
      else if (button === "X") chooseNextView();
      else this.putBack();
    }));
    if (this.phase === "racing") this.countDown(seconds);
    const stands = this.phase === "paused" || (this.phase === "racing" && this.untilStart > 0);
    if (!stands) this.dashboard = this.game.ask({what: "advance", seconds, ...controls});
    if (this.dashboard.result && this.phase === "racing") this.showResult();
    if (this.dashboard.result && this.phase === "title") this.showTitle();

    const count = this.untilStart > 0 ? Math.ceil(this.untilStart) : this.title.words.go;
    writeDashboard(this.untilStart > -0.8 ? {...this.dashboard, warning: count} : this.dashboard);
    drawPicture(this.game, this.stage, chosen().view);
    const pace = this.phase === "racing" && !this.isMuted ? this.dashboard.pace : undefined;
    if (this.sound) this.sound.engine(pace, controls.throttle, this.dashboard.offRoad);
  }
}
