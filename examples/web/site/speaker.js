// The beeper. A browser lets a page make sound only after a touch, a click or a key.

const SAMPLE_RATE = 44100;
/** In seconds: how far ahead sound is queued, so that a late frame leaves no gap, and the most. */
const [LEAD, MOST_LEAD] = [0.06, 0.25];

export class Speaker {
  /** @type {AudioContext | undefined} */
  #audio;
  /** When the queued sound ends. */
  #end = 0;
  /** @type {MediaStreamAudioDestinationNode | undefined} */
  #lineOut;

  constructor() {
    // Or else an iPhone's silent switch mutes it.
    const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
    if (audioSession) audioSession.type = "playback";
    for (const gesture of ["keydown", "pointerup", "mousedown"]) {
      addEventListener(gesture, () => this.#start(), { capture: true });
    }
  }

  #start() {
    if (window.AudioContext) this.#audio ??= new AudioContext({ sampleRate: SAMPLE_RATE });
    this.wake();
  }

  // With no device these fail, and the game goes on in silence.
  wake() {
    if (this.#audio?.state !== "running") this.#audio?.resume().catch(() => {});
  }

  /** What it plays from now on, for a film. */
  tracks() {
    if (this.#audio?.state !== "running") return [];
    if (!this.#lineOut) {
      this.#lineOut = this.#audio.createMediaStreamDestination();
      // With no source at all, a silence would be left out of the film.
      const silence = new ConstantSourceNode(this.#audio, { offset: 0 });
      silence.connect(this.#lineOut);
      silence.start();
    }
    return this.#lineOut.stream.getTracks();
  }

  sleep() {
    this.#audio?.suspend().catch(() => {});
  }

  /** @param {Float32Array<ArrayBuffer>} samples */
  play(samples) {
    const audio = this.#audio;
    if (audio?.state !== "running" || this.#end > audio.currentTime + MOST_LEAD) return;
    if (this.#end < audio.currentTime) this.#end = audio.currentTime + LEAD;
    if (samples.some((level) => level !== 0)) {
      const buffer = audio.createBuffer(1, samples.length, SAMPLE_RATE);
      buffer.copyToChannel(samples, 0);
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(audio.destination);
      if (this.#lineOut) source.connect(this.#lineOut);
      // Between two samples, the seam with the tick before would be heard.
      source.start(Math.round(this.#end * SAMPLE_RATE) / SAMPLE_RATE);
    }
    this.#end += samples.length / SAMPLE_RATE;
  }
}
