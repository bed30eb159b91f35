// Ties the page's buttons and keys to the player, and runs it.
import {element} from "../common/browser.js";
import {chooseNextView} from "./choices.js";
import {listenToControls} from "./controls.js";
import {loadGame} from "./game.js";
import {write} from "./picture.js";
import {Player} from "./player.js";

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}

/** @param {Player} player */
function listen(player) {
  /**
   * Each button's id, its keys, and what it does.
   * @type {[string, string[], () => void][]}
   */
  const commands = [
    ["go", [], () => player.go()],
    ["again", [], () => player.start()],
    ["title", [], () => player.showTitle()],
    ["saveRun", [], () => player.saveRun()],
    ["language", [], () => player.switchLanguage()],
    ["pause", ["KeyP", "Escape"], () => player.togglePause()],
    ["backOnRoad", ["KeyR"], () => player.putBack()],
    ["view", ["KeyV"], chooseNextView],
    ["sound", ["KeyM"], () => player.toggleSound()],
    ["fullScreen", ["KeyF"], toggleFullScreen],
  ];
  for (const [id, keys, run] of commands) {
    element(id).addEventListener("click", run);
    addEventListener("keydown", (event) => {
      if (keys.includes(event.code) && !event.repeat && !event.ctrlKey && !event.metaKey) run();
    });
  }
  addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !(event.target instanceof HTMLButtonElement)) player.go();
  });
  element("choices").addEventListener("change", () => player.showTitle());
  addEventListener("touchstart", () => (player.hasTouch = true));
  addEventListener("blur", () => player.pause());
  document.addEventListener("visibilitychange", () => document.hidden && player.pause());
  listenToControls(() => player.phase === "racing");
}

/** @param {unknown} cause */
function showFailure(cause) {
  element("menu").hidden = false;
  write("heading", "This game cannot run in this browser. このブラウザでは動きません。");
  write("hint", String(cause));
}

loadGame().then((game) => {
  const player = new Player(game);
  listen(player);
  window.chicane = player;
  let last = performance.now();
  const frame = (/** @type {number} */ now) => {
    player.frame(Math.max(0, now - last) / 1000);
    last = now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}).catch(showFailure);
