// A browser keeps a page silent until the player has touched it.

/** Resumes each audio context that the game opens, at the next press. */
export function keepSoundPlaying() {
  globalThis.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      const resume = () => this.state !== "closed" && this.resume();
      for (const press of ["pointerup", "keydown"]) {
        addEventListener(press, resume, { capture: true });
      }
    }
  };
}
