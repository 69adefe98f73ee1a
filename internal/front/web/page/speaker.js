// Plays through Web Audio the sounds that Go makes.

/** How long a sound takes to stop, or a volume to change. */
const fadeSeconds = 0.05;
/** The mix can be this many times full scale before the limiter runs out. */
const headroom = 4;
/** A context whose clock has stood still for this long since it was woken will not recover. */
const stuckMilliseconds = 2000;
/** One press is several events, and needs only one new context. */
const pressMilliseconds = 500;

export class Speaker {
  /** @type {{context: AudioContext, channels: GainNode[]} | undefined} */
  #output;
  #volumes = [1, 1, 1];
  /** @type {AudioBuffer[]} */
  #buffers = [];
  /** @type {Set<{channel: number, source: AudioBufferSourceNode, fader: GainNode}>} */
  #playing = new Set();
  /** @type {Map<number, number>} The sound that each channel repeats, which a new context must start again. */
  #loops = new Map();
  #connectedAt = 0;
  /** What the context's clock last read, and when it was first seen to read that. */
  #clock = { reading: 0, since: 0 };

  constructor() {
    // Browsers start and resume sound only from inside a gesture's own handler.
    for (const gesture of ["pointerdown", "pointerup", "touchend", "click", "keydown", "gamepadconnected"]) {
      addEventListener(gesture, () => this.#wake(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && this.#output) this.#wake();
    });
  }

  #wake() {
    if (!globalThis.AudioContext) return;
    if (!this.#output || this.#isStuck(this.#output.context)) this.#reconnect();
    const context = this.#output?.context;
    if (!context) return;
    if (context.currentTime !== this.#clock.reading) {
      this.#clock = { reading: context.currentTime, since: performance.now() };
    }
    if (context.state !== "running") context.resume().catch(() => {}); // The next gesture tries again.
  }

  /**
   * After a call or a locked screen, iOS can leave a context "interrupted" however often it is
   * resumed, or "running" with a clock that has stopped. Only a new context is heard again.
   * @param {AudioContext} context
   */
  #isStuck(context) {
    const now = performance.now();
    if (context.state === "interrupted") return now - this.#connectedAt > pressMilliseconds;
    return context.currentTime === this.#clock.reading && now - this.#clock.since > stuckMilliseconds;
  }

  #reconnect() {
    this.#output?.context.close().catch(() => {}); // The system may have closed it already.
    this.#playing.clear();
    this.#output = connect(this.#volumes);
    this.#connectedAt = performance.now();
    this.#clock = { reading: 0, since: this.#connectedAt };
    for (const [channel, id] of this.#loops) this.start(id, channel, true);
  }

  /**
   * @param {number} channel
   * @param {number} volume
   */
  setVolume(channel, volume) {
    this.#volumes[channel] = volume;
    this.#output?.channels[channel].gain.setTargetAtTime(volume, this.#output.context.currentTime, fadeSeconds / 3);
  }

  /**
   * @param {number} id
   * @param {Uint8Array<ArrayBuffer>} bytes of 32-bit floats
   * @param {number} sampleRate
   */
  load(id, bytes, sampleRate) {
    if (!globalThis.AudioBuffer) return;
    const samples = new Float32Array(bytes.buffer);
    this.#buffers[id] = new AudioBuffer({ length: samples.length, sampleRate });
    this.#buffers[id].copyToChannel(samples, 0);
  }

  /**
   * @param {number} id
   * @param {number} channel
   * @param {boolean} loop
   */
  start(id, channel, loop) {
    if (loop) this.#loops.set(channel, id);
    if (!this.#output) return;
    const { context, channels } = this.#output;
    // Sounds wait for a suspended context, and would then all come at once.
    if (context.state !== "running" && !loop && this.#playing.size > 2) return;
    const source = new AudioBufferSourceNode(context, { buffer: this.#buffers[id], loop });
    const fader = new GainNode(context, { gain: loop ? 0 : 1 }); // a loop does not begin at silence
    fader.gain.setTargetAtTime(1, context.currentTime, fadeSeconds / 3);
    source.connect(fader).connect(channels[channel]);
    const voice = { channel, source, fader };
    this.#playing.add(voice);
    source.onended = () => {
      fader.disconnect();
      this.#playing.delete(voice);
    };
    source.start();
  }

  /** @param {number} channel */
  stop(channel) {
    this.#loops.delete(channel);
    for (const voice of this.#playing) {
      if (voice.channel !== channel) continue;
      const now = voice.source.context.currentTime;
      voice.fader.gain.setTargetAtTime(0, now, fadeSeconds / 3);
      voice.source.stop(now + 3 * fadeSeconds);
      this.#playing.delete(voice);
    }
  }
}

/**
 * Makes the channels, which meet in a soft limiter like sound.Mixer's.
 * @param {number[]} volumes
 */
function connect(volumes) {
  const context = new AudioContext({ latencyHint: "interactive" });
  const knee = 0.7;
  const room = 0.28;
  const points = 2048;
  const curve = Float32Array.from({ length: 2 * points + 1 }, (_, i) => {
    const sample = (i / points - 1) * headroom;
    const over = Math.abs(sample) - knee;
    return over > 0 ? Math.sign(sample) * (knee + room * Math.tanh(over / room)) : sample;
  });
  const mix = new GainNode(context, { gain: 1 / headroom });
  mix.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  const channels = volumes.map((gain) => new GainNode(context, { gain }));
  for (const channel of channels) channel.connect(mix);
  return { context, channels };
}
