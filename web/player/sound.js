// The engine, and the beeps of the start.

export class Sound {
  /** A browser allows sound only after a click or a key. */
  constructor() {
    this.context = new AudioContext();
    this.volume = new GainNode(this.context, {gain: 0});
    this.volume.connect(this.context.destination);
    this.muffler = new BiquadFilterNode(this.context, {frequency: 600});
    this.muffler.connect(this.volume);
    this.voices = [
      new OscillatorNode(this.context, {type: "sawtooth"}),
      new OscillatorNode(this.context, {type: "square"}),
    ];
    for (const voice of this.voices) {
      voice.connect(this.muffler);
      voice.start();
    }
  }

  /**
   * @param {number | undefined} pace The share of the top speed. Without one, the engine is off.
   * @param {number} throttle
   * @param {boolean} isRough
   */
  engine(pace, throttle, isRough) {
    const glide = (/** @type {AudioParam} */ value, /** @type {number} */ to) =>
      value.setTargetAtTime(to, this.context.currentTime, 0.04);
    glide(this.volume.gain, pace === undefined ? 0 : 0.05 + 0.03 * throttle);
    if (pace === undefined) return;
    const gears = 4;
    const gear = Math.min(gears - 1, Math.floor(pace * gears));
    const pitch = 55 + 22 * gear + 95 * (pace * gears - gear) + 12 * throttle;
    glide(this.voices[0].frequency, pitch);
    glide(this.voices[1].frequency, pitch * (isRough ? 0.13 : 0.505));
    glide(this.muffler.frequency, 500 + 900 * throttle + 500 * pace);
  }

  /** @param {number} pitch */
  beep(pitch) {
    const voice = new OscillatorNode(this.context, {type: "square", frequency: pitch});
    voice.connect(new GainNode(this.context, {gain: 0.04})).connect(this.context.destination);
    voice.start();
    voice.stop(this.context.currentTime + 0.18);
  }
}
