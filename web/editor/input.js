// Turns the browser's keys, text and pointer into the editor's events. See editor/platform/web/page_events.cpp.
import {element} from "../common/browser.js";

/** @typedef {(event: object) => void} Send */

export const isMac = /Mac|iPhone|iPad/.test(navigator.platform);
const keys = /** @type {HTMLTextAreaElement} */ (element("keys"));
const canvas = element("screen");
let isTyping = false;

/** @type {Record<string, string>} */
const keyNames = {
  ArrowLeft: "Left", ArrowRight: "Right", ArrowUp: "Up", ArrowDown: "Down", Escape: "Esc", " ": "Space",
  [isMac ? "Meta" : "Control"]: "Ctrl",
};

/**
 * The letter on the key. With Option, or on a keyboard of another script, the one that a US keyboard has there.
 * @param {KeyboardEvent} event
 */
function nameOfKey(event) {
  const place = /^(Key|Digit)(.)$/.exec(event.code);
  if (place && (place[1] === "Digit" || !/^[!-~]$/.test(event.key))) return place[2];
  return keyNames[event.key] || (event.key.length === 1 ? event.key.toUpperCase() : event.key);
}

/** @param {Send} send */
function listenToKeys(send) {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const down = event.type === "keydown";
    const inputMethodsCode = 229;
    if (down && (event.isComposing || event.keyCode === inputMethodsCode)) return;
    const name = nameOfKey(event);
    const typesSymbol = event.getModifierState("AltGraph") && !isMac;
    const ctrl = (isMac ? event.metaKey : event.ctrlKey) && !typesSymbol;
    const alt = event.altKey && !typesSymbol;
    const key = {type: "key", name, down, ctrl, alt, shift: event.shiftKey, code: event.code, repeat: event.repeat};
    send(key);
    // A Mac tells of no release while Cmd is held.
    if (isMac && down && ctrl && !["Ctrl", "Shift", "Alt"].includes(name)) send({...key, down: false});

    const isText = [...event.key].length === 1 || event.key === "Dead";
    const isBrowsers = ["F11", "F12"].includes(name) || (ctrl && ["V", "R", "L", "0", "+", "=", "-"].includes(name));
    const types = isText && !ctrl && (!alt || (isMac && isTyping));
    if (!isBrowsers && !types) event.preventDefault();
    // Some browsers paste only into a field that can be changed.
    if (down && ctrl && name === "V") keys.readOnly = false;
    const missesField = down && types && keys.readOnly && event.key !== "Dead";
    if (missesField) send({type: "letter", letter: event.key.codePointAt(0)});
  };
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
  addEventListener("blur", () => send({type: "blur"}));
  addEventListener("paste", (event) => {
    const {clipboardData} = /** @type {ClipboardEvent} */ (event);
    if (clipboardData) send({type: "paste", text: clipboardData.getData("text/plain")});
    event.preventDefault();
  });
}

/** @param {Send} send */
function listenToText(send) {
  const takeText = () => {
    for (const letter of keys.value) send({type: "letter", letter: letter.codePointAt(0)});
    keys.value = "";
    keys.classList.remove("composing");
    keys.style.width = "";
  };
  keys.addEventListener("compositionend", takeText);
  keys.addEventListener("input", (event) => {
    if (!(/** @type {InputEvent} */ (event).isComposing)) return takeText();
    keys.classList.add("composing");
    keys.style.width = `${keys.value.length + 1}em`;
  });
}

/** @param {Send} send */
function listenToPointer(send) {
  const [left, right, middle] = [1, 2, 4];
  let buttons = 0;
  const onPointer = (/** @type {PointerEvent} */ event) => {
    send({type: "move", x: event.clientX * canvasScale(), y: event.clientY * canvasScale()});
    // A second button comes as a move. On a Mac, Control makes a right click.
    const now = isMac && event.ctrlKey && event.buttons === left ? right : event.buttons;
    [left, right, middle].forEach((bit, button) => {
      if ((now & bit) !== (buttons & bit)) send({type: "button", button, down: (now & bit) !== 0});
    });
    buttons = now;
  };
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    keys.focus();
  });
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    canvas.addEventListener(type, onPointer);
  }
  for (const type of ["mousedown", "contextmenu"]) canvas.addEventListener(type, (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3;
    // Browsers turn Shift and the wheel sideways.
    const [x, y] = event.shiftKey ? [0, event.deltaX + event.deltaY] : [event.deltaX, event.deltaY];
    send({type: "wheel", x: -x / notch, y: -y / notch});
    event.preventDefault();
  }, {passive: false});
}

/** The editor's pixels for each of the page's. In a small window it draws more, so that all its panels fit. */
export const canvasScale = () =>
  Math.max(devicePixelRatio, 960 / Math.max(1, innerWidth), 540 / Math.max(1, innerHeight));

/** @param {Send} send */
export function listenToInput(send) {
  listenToKeys(send);
  listenToText(send);
  listenToPointer(send);
  keys.focus();
}

/**
 * Puts an input method's window at the caret. Without one it is off, so that letters steer the car and choose tools.
 * @param {number[] | undefined} caret
 */
export function placeInputMethod(caret) {
  isTyping = Boolean(caret);
  keys.readOnly = !isTyping;
  if (caret) Object.assign(keys.style, {left: `${caret[0] / canvasScale()}px`, top: `${caret[1] / canvasScale()}px`});
}

/** @param {string} text */
export async function copyText(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // A page that is served without HTTPS has only the old way.
  keys.value = text;
  keys.select();
  const isCopied = document.execCommand("copy");
  keys.value = "";
  if (!isCopied) throw new Error("refused");
}
