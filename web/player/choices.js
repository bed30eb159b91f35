// What the title screen offers: the course, the view, the rivals and the laps.
import {element} from "../common/browser.js";

/** @param {string} name */
const list = (name) => /** @type {HTMLSelectElement} */ (element(`${name}Choice`));

/**
 * It keeps what was chosen if it can. A list with nothing to choose is hidden.
 * @param {string} name
 * @param {[number, string][]} options
 * @param {number} usual
 */
function offer(name, options, usual) {
  const select = list(name);
  const wanted = select.options.length > 1 ? Number(select.value) : usual;
  select.replaceChildren(...options.map(([value, label]) => new Option(label, String(value), false, value === wanted)));
  /** @type {HTMLElement} */ (select.parentElement).hidden = options.length < 2;
}

/** A stage of -1 is the whole game. */
export function chosen() {
  const [stage, view, rivals, laps] = ["stage", "view", "rivals", "laps"].map((name) => Number(list(name).value));
  return {stage, view, rivals, laps};
}

/** @param {any} title From player/screens.cpp. */
export function offerChoices(title) {
  /** @type {(counts: number[]) => [number, string][]} */
  const numbered = (counts) => counts.map((count) => [count, String(count)]);
  const stages = title.stages.map((/** @type {any} */ each, /** @type {number} */ index) => [index, each.title]);
  offer("stage", title.isGame ? [[-1, title.words.wholeGame], ...stages] : stages, -1);
  const stage = title.stages[Math.max(0, chosen().stage)];
  const isRace = stage.hasRoad && chosen().stage >= 0;
  offer("view", stage.views.map((/** @type {any} */ view) => [view.id, view.label]), stage.views[0].id);
  offer("rivals", numbered(isRace ? [0, 1, 3, 5, 7] : [0]), 3);
  offer("laps", numbered(isRace && stage.closed ? [1, 2, 3, 5] : [1]), 2);
}

/**
 * @param {any} title
 * @param {number} stage
 */
export function chooseStage(title, stage) {
  list("stage").value = String(stage);
  offerChoices(title);
}

export function chooseNextView() {
  list("view").selectedIndex = (list("view").selectedIndex + 1) % list("view").length;
}
