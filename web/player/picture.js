// The picture, and what is written over it.
import {element} from "../common/browser.js";

/**
 * Each of the picture's pixels is a whole number of the screen's. Where the game's own size would then leave much of
 * the screen empty, or not fit, the picture has fewer pixels.
 * @param {{width: number, height: number}} game
 */
function pictureSize(game) {
  const fit = Math.min(innerWidth / game.width, innerHeight / game.height) * devicePixelRatio;
  if (Math.floor(fit) >= 0.75 * fit) return {width: game.width, height: game.height, scale: Math.floor(fit)};
  const scale = Math.max(1, Math.ceil(fit));
  const shrunk = (/** @type {number} */ side) => Math.max(16, Math.floor(side * fit / scale));
  return {width: shrunk(game.width), height: shrunk(game.height), scale};
}

/**
 * @param {import("./game.js").Game} game
 * @param {{width: number, height: number}} stage
 * @param {number} view
 */
export function drawPicture(game, stage, view) {
  const canvas = /** @type {HTMLCanvasElement} */ (element("picture"));
  const {width, height, scale} = pictureSize(stage);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, {width, height});
  const inPage = (/** @type {number} */ pixels) => `${Math.floor(pixels) / devicePixelRatio}px`;
  // Upright, it lies high, and leaves room for the thumbs.
  const shareAbove = innerHeight > innerWidth ? 0.25 : 0.5;
  const box = {
    left: inPage((innerWidth * devicePixelRatio - width * scale) / 2),
    top: inPage((innerHeight * devicePixelRatio - height * scale) * shareAbove),
    width: inPage(width * scale),
    height: inPage(height * scale),
  };
  Object.assign(canvas.style, box);
  const fontSize = `max(12px, ${inPage(Math.min(height, 0.75 * width) * scale / 26)})`;
  Object.assign(element("dashboard").style, box, {fontSize});
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", {alpha: false}));
  context.putImageData(game.draw(view, width, height), 0, 0);
}

/**
 * @param {string} id
 * @param {string | number} [text]
 */
export function write(id, text = "") {
  if (element(id).textContent !== String(text)) element(id).textContent = String(text);
}

/** @param {Record<string, any>} dashboard From player/screens.cpp. */
export function writeDashboard(dashboard) {
  for (const id of ["speed", "progress", "clock", "time", "place", "warning"]) write(id, dashboard[id]);
  write("leftWay", dashboard.fork && `← ${dashboard.fork[0]}`);
  write("rightWay", dashboard.fork && `${dashboard.fork[1]} →`);
}
