import { BuiltInMusic } from './built-in-music.ts';
import { playEffect, type SoundEffect } from './effects.ts';
import { FileMusic } from './file-music.ts';
import { fadeTo } from './synth.ts';

/** Long enough for a fade to finish before the context stops. */
const SUSPEND_AFTER_MS = 200;

/** An effect that comes later than this no longer belongs to its move. */
const LATEST_EFFECT_MS = 250;

/** The audio context and what feeds it. The context runs only while a volume is up. */
export class Mixer {
  readonly #context = new AudioContext();
  readonly #effectsBus = this.#createBus();
  readonly #musicBus = this.#createBus();
  readonly #onUnplayableFile: () => void;
  #builtIn: BuiltInMusic | undefined;
  /** The chosen file, unless it has proved unplayable. */
  #playableFile: Blob | undefined;
  #chosenFile: Blob | undefined;
  #fileMusic: FileMusic | undefined;
  #suspendTimer: number | undefined;

  constructor(onUnplayableFile: () => void) {
    this.#onUnplayableFile = onUnplayableFile;
  }

  /** Safe to repeat, which retries whatever the browser refused to start. */
  mix(effectsVolume: number, musicVolume: number, musicFile: Blob | undefined): void {
    // Squared, so that equal steps of a slider sound about equal.
    fadeTo(this.#effectsBus, effectsVolume ** 2);
    fadeTo(this.#musicBus, musicVolume ** 2);
    this.#setRunning(effectsVolume > 0 || musicVolume > 0);
    if (musicFile !== this.#chosenFile) {
      this.#closeFile();
      this.#chosenFile = this.#playableFile = musicFile;
    }
    const music = musicVolume > 0 ? this.#music() : undefined;
    for (const other of [this.#builtIn, this.#fileMusic]) if (other !== music) other?.pause();
    music?.play();
  }

  play(effect: SoundEffect): void {
    if (this.#context.state === 'running') return playEffect(this.#effectsBus, effect);
    // Effects scheduled on a stopped clock would pile up, and all sound at once when it starts.
    const deadline = performance.now() + LATEST_EFFECT_MS;
    const playUnlessLate = (): void => {
      if (performance.now() < deadline) playEffect(this.#effectsBus, effect);
    };
    this.#context.resume().then(playUnlessLate, staySilent);
  }

  #createBus(): GainNode {
    const bus = new GainNode(this.#context, { gain: 0 });
    bus.connect(this.#context.destination);
    return bus;
  }

  #setRunning(running: boolean): void {
    window.clearTimeout(this.#suspendTimer);
    if (running) {
      this.#context.resume().catch(staySilent);
    } else {
      const suspend = (): void => void this.#context.suspend().catch(staySilent);
      this.#suspendTimer = window.setTimeout(suspend, SUSPEND_AFTER_MS);
    }
  }

  #music(): BuiltInMusic | FileMusic {
    const file = this.#playableFile;
    if (!file) return (this.#builtIn ??= new BuiltInMusic(this.#musicBus));
    return (this.#fileMusic ??= new FileMusic(this.#context, this.#musicBus, file, () => {
      this.#closeFile();
      this.#onUnplayableFile();
    }));
  }

  #closeFile(): void {
    this.#fileMusic?.close();
    this.#fileMusic = this.#playableFile = undefined;
  }
}

/** A missing or busy audio device is no reason to disturb a game. */
function staySilent(): void {}
