// What the player and the editor both need from the browser.

/** @typedef {{steer: number, throttle: number, brake: number}} Controls */

export const userLanguage = () => navigator.language.slice(0, 2).toLowerCase();

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], {type: "application/octet-stream"}));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

function connectedGamepad() {
  try {
    return navigator.getGamepads().find((pad) => pad !== null);
  } catch (refused) {
    // A frame may have no leave to use gamepads.
    return null;
  }
}

/** @type {boolean[]} */
let buttonsBefore = [];

/**
 * @param {(button: "A" | "X" | "Y" | "Start") => void} onPress Called once for each press.
 * @returns {Controls}
 */
export function readGamepad(onPress) {
  const pad = connectedGamepad();
  if (!pad) return {steer: 0, throttle: 0, brake: 0};
  const [a, b, x, y, , , leftTrigger, rightTrigger, , start, , , , , left, right] =
    Array.from({length: 16}, (_, index) => (pad.buttons[index] ? pad.buttons[index].value : 0));
  const names = /** @type {const} */ (["A", "X", "Y", "Start"]);
  const pressed = [a, x, y, start].map((value) => value > 0.5);
  const before = buttonsBefore;
  buttonsBefore = pressed;
  names.filter((_, index) => pressed[index] && !before[index]).forEach(onPress);

  const deadZone = 0.12;
  const tilt = pad.axes[0] || 0;
  const stick = Math.sign(tilt) * Math.max(0, Math.abs(tilt) - deadZone) / (1 - deadZone);
  return {steer: stick + right - left, throttle: Math.max(a, rightTrigger), brake: Math.max(b, leftTrigger)};
}
