import { type Cell, indexAt, NO_CELL } from '../engine/grid.ts';
import type { Game } from './game.ts';
import { pointOf } from './input.ts';
import type { Clicks } from './mouse.ts';
import type { Recording } from './setup.ts';
import { playThrough, type Step } from './steps.ts';

/** How the mouse stood after an input. */
export interface Pose {
  readonly input: number;
  readonly clicks: Clicks;
  readonly pressed: number[] | undefined;
}

/** A pointer that is seen again within this long was moving. After longer, it had been at rest. */
const LONGEST_GLIDE_MS = 100;

/** A recording, indexed so that any moment is found by bisection. A `place` counts inputs played. */
export class Timeline {
  readonly recording: Recording;
  /** The game at its end. */
  readonly ended: Game;
  readonly steps: readonly Step[];
  readonly #poses: Pose[] = [];
  /** By input: whole milliseconds from the first opening. They never go back, as a file's can. */
  readonly #times: Float64Array;

  constructor(recording: Recording) {
    const { game, steps } = playThrough(recording, ({ clicks, pressed }, input) => {
      const isIdle = recording.log[input].kind === 'move' && !pressed;
      if (!isIdle || this.#poses.at(-1)?.pressed) this.#poses.push({ input, clicks, pressed });
    });
    const log = recording.log.slice(0, game.isOver ? steps[steps.length - 1].input + 1 : undefined);
    const first = steps.find(({ status }) => status !== 'ready');
    const start = first ? log[first.input].time : Infinity;
    let latest = 0;
    this.#times = Float64Array.from(log, ({ time }, input) => {
      if (first && input > first.input) latest = Math.max(latest, Math.round(time - start));
      return latest;
    });
    this.recording = recording;
    this.ended = game;
    this.steps = steps;
  }

  get length(): number {
    return this.#times.length;
  }

  get durationMs(): number {
    return this.timeAt(this.length);
  }

  timeAt(place: number): number {
    return place > 0 ? this.#times[Math.min(place, this.length) - 1] : 0;
  }

  placeAt(timeMs: number): number {
    return countWhile(this.#times, (time) => time <= timeMs);
  }

  /** How many moves have been made. */
  movesAt(place: number): number {
    return countWhile(this.steps, ({ input }) => input < place);
  }

  poseAt(place: number): Pose | undefined {
    return this.#poses[countWhile(this.#poses, ({ input }) => input < place) - 1];
  }

  /** The pointer's path over the last `spanMs`, newest first. Empty while it is off the board. */
  trailAt(place: number, timeMs: number, spanMs: number): Cell[] {
    const { log, setup } = this.recording;
    const trail: Cell[] = [];
    for (let input = place - 1; input >= 0; input--) {
      const point = pointOf(log[input]);
      if (!point) continue;
      if (indexAt(setup.level, point) === NO_CELL) break;
      if (trail.length === 0) trail.push(this.#glide(point, place, timeMs));
      trail.push(point);
      // Whatever came before the first opening has no time of its own.
      if (this.#times[input] <= Math.max(0, timeMs - spanMs)) break;
    }
    return trail;
  }

  /** Between two samples, so that slow motion is smooth. */
  #glide(from: Cell, place: number, timeMs: number): Cell {
    const { log, setup } = this.recording;
    const to = place < this.length ? pointOf(log[place]) : undefined;
    const gap = this.timeAt(place + 1) - this.timeAt(place);
    if (!to || gap === 0 || gap > LONGEST_GLIDE_MS || indexAt(setup.level, to) === NO_CELL) {
      return from;
    }
    const share = (timeMs - this.timeAt(place)) / gap;
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  }
}

/** How many items pass a test, where those that do all come first. */
function countWhile<Item>(items: ArrayLike<Item>, passes: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}
