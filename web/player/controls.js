// The keys and the buttons on a touch screen that drive the car.
import {element} from "../common/browser.js";

/** @type {Record<string, string>} */
const drivingKeys = {
  ArrowLeft: "left", KeyA: "left", ArrowRight: "right", KeyD: "right",
  ArrowUp: "throttle", KeyW: "throttle", ArrowDown: "brake", KeyS: "brake",
};

/**
 * What each key or finger is holding down.
 * @type {Map<string | number, string>}
 */
const held = new Map();

/** @param {() => boolean} isDriving Otherwise the keys belong to the menu. */
export function listenToControls(isDriving) {
  addEventListener("keydown", (event) => {
    if (!(event.code in drivingKeys) || !isDriving() || event.ctrlKey || event.metaKey) return;
    held.set(event.code, drivingKeys[event.code]);
    event.preventDefault();
  });
  addEventListener("keyup", (event) => held.delete(event.code));
  addEventListener("blur", () => held.clear());

  // A finger may slide from one button to the next.
  const follow = (/** @type {PointerEvent} */ event) => {
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const button = under && under.closest("#touch button");
    if (event.buttons > 0 && button) held.set(event.pointerId, button.id);
  };
  element("touch").addEventListener("pointerdown", follow);
  element("touch").addEventListener("pointermove", follow);
  element("touch").addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("pointerup", (event) => held.delete(event.pointerId));
  addEventListener("pointercancel", (event) => held.delete(event.pointerId));
}

/**
 * @param {import("../common/browser.js").Controls} gamepad
 * @returns {import("../common/browser.js").Controls}
 */
export function controlsWith(gamepad) {
  const [left, right, throttle, brake] = ["left", "right", "throttle", "brake"].map((name) => {
    const isHeld = [...held.values()].includes(name);
    element(name).classList.toggle("held", isHeld);
    return Number(isHeld);
  });
  return {
    steer: Math.max(-1, Math.min(1, right - left + gamepad.steer)),
    throttle: Math.max(throttle, gamepad.throttle),
    brake: Math.max(brake, gamepad.brake),
  };
}
