// Films of the canvas and the beeper, made by the browser's own encoder.

const TYPES = ["video/mp4;codecs=avc1,mp4a.40.2", "video/webm", "video/mp4"];

export class Camcorder {
  /** @type {MediaRecorder | undefined} */
  #recorder;

  get isFilming() {
    return this.#recorder?.state === "recording";
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {MediaStreamTrack[]} sound
   * @param {(film: Blob, extension: string) => void} take Gets the film when it stops.
   */
  start(canvas, sound, take) {
    const mimeType = TYPES.find((type) => MediaRecorder.isTypeSupported(type));
    const picture = canvas.captureStream().getTracks();
    this.#recorder = new MediaRecorder(new MediaStream([...picture, ...sound]), { mimeType });
    this.#recorder.addEventListener("dataavailable", ({ data }) => {
      for (const track of picture) track.stop();
      take(data, mimeType === "video/webm" ? "webm" : "mp4");
    });
    this.#recorder.start();
  }

  stop() {
    this.#recorder?.stop();
  }
}
