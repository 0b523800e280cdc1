import { arrange } from './arrangement.ts';
import { createNoise, fadeTo, playNote } from './synth.ts';

/** Notes are handed to the audio thread this early, so that a busy page does not delay them. */
const LOOKAHEAD_SECONDS = 1.5;
const SCHEDULE_EVERY_MS = 400;
const LEAD_IN_SECONDS = 0.1;

const REVERB = { seconds: 2, decay: 0.3, level: 0.4 };

/** Plays the score round and round. */
export class BuiltInMusic {
  readonly #loop = arrange();
  readonly #input: GainNode;
  #nextNote = 0;
  /** When this round of the loop began, on the context's clock. */
  #origin = 0;
  #timer: number | undefined;

  constructor(output: AudioNode) {
    const { context } = output;
    const buffer = createNoise(context, REVERB.seconds, (time) => Math.exp(-time / REVERB.decay));
    this.#input = new GainNode(context, { gain: 0 });
    this.#input.connect(output);
    this.#input
      .connect(new ConvolverNode(context, { buffer }))
      .connect(new GainNode(context, { gain: REVERB.level }))
      .connect(output);
  }

  play(): void {
    if (this.#timer !== undefined) return;
    this.#timer = window.setInterval(() => this.#schedule(), SCHEDULE_EVERY_MS);
    fadeTo(this.#input, 1);
    this.#schedule();
  }

  pause(): void {
    if (this.#timer === undefined) return;
    window.clearInterval(this.#timer);
    this.#timer = undefined;
    fadeTo(this.#input, 0);
  }

  #schedule(): void {
    const { notes, seconds } = this.#loop;
    const now = this.#input.context.currentTime;
    // After a pause or a stall the music goes on from where it was, instead of catching up at once.
    this.#origin = Math.max(this.#origin, now + LEAD_IN_SECONDS - notes[this.#nextNote].at);
    while (this.#origin + notes[this.#nextNote].at < now + LOOKAHEAD_SECONDS) {
      playNote(this.#input, notes[this.#nextNote], this.#origin);
      this.#nextNote = (this.#nextNote + 1) % notes.length;
      if (this.#nextNote === 0) this.#origin += seconds;
    }
  }
}
