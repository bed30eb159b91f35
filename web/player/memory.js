// What the page remembers: best runs, and whether the sound is on.

export class Memory {
  constructor() {
    /** @type {Map<string, any>} */
    this.values = new Map();
    /** False once the browser has refused, as it does in some frames. */
    this.lasts = true;
  }

  /** @param {string} key */
  get(key) {
    try {
      if (!this.values.has(key)) this.values.set(key, JSON.parse(localStorage.getItem(`chicane ${key}`) || "null"));
    } catch (refused) {
      this.lasts = false;
    }
    return this.values.get(key);
  }

  /**
   * @param {string} key
   * @param {any} value
   */
  set(key, value) {
    this.values.set(key, value);
    try {
      localStorage.setItem(`chicane ${key}`, JSON.stringify(value));
    } catch (refused) {
      this.lasts = false;
    }
  }
}
