import type { SoundEffect } from './effects.ts';
import { Mixer } from './mixer.ts';

export type { SoundEffect } from './effects.ts';
export { canPlay } from './file-music.ts';

/** Volumes run from 0, which is off, to 1. */
export interface AudioOptions {
  readonly effectsVolume: number;
  readonly musicVolume: number;
  /** Looped in place of the built-in music. Another `Blob` object counts as another file. */
  readonly musicFile: Blob | undefined;
}

/** Browsers differ in which of these lets a page start sound. */
const GESTURES = ['mousedown', 'pointerup', 'touchend', 'keydown'];

/** Decides when there may be sound: with a volume up, on a visible page, after a first gesture. */
export class AudioPlayer {
  readonly #onUnplayableFile: () => void;
  #options: AudioOptions = { effectsVolume: 0, musicVolume: 0, musicFile: undefined };
  #mixer: Mixer | undefined;

  /** By the time of `onUnplayableFile`, the built-in music has taken the file's place. */
  constructor(onUnplayableFile: () => void) {
    this.#onUnplayableFile = onUnplayableFile;
  }

  configure(options: AudioOptions): void {
    this.#options = options;
    // Every gesture is heard, not only the first: a phone call also stops a page's sound on iOS.
    for (const type of ['visibilitychange', ...GESTURES]) {
      if (this.#isOn) document.addEventListener(type, this.#update, true);
      else document.removeEventListener(type, this.#update, true);
    }
    this.#update();
  }

  play(effect: SoundEffect): void {
    if (this.#options.effectsVolume > 0 && !document.hidden) this.#mixer?.play(effect);
  }

  get #isOn(): boolean {
    return this.#options.effectsVolume > 0 || this.#options.musicVolume > 0;
  }

  readonly #update = (): void => {
    const { effectsVolume, musicVolume, musicFile } = this.#options;
    if (!this.#isOn || document.hidden) return this.#mixer?.mix(0, 0, musicFile);
    this.#mixer ??= this.#createMixer();
    this.#mixer?.mix(effectsVolume, musicVolume, musicFile);
  };

  #createMixer(): Mixer | undefined {
    // A context made before the first gesture cannot start, and earns a warning in the console.
    if ('userActivation' in navigator && !navigator.userActivation.hasBeenActive) return undefined;
    try {
      return new Mixer(() => {
        this.#update();
        this.#onUnplayableFile();
      });
    } catch {
      // This browser has no Web Audio, or has it switched off.
      return undefined;
    }
  }
}
