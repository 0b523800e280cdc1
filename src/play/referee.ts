import { deal } from '../dealer/deal.ts';
import { isLarge, spare } from '../dealer/fair.ts';
import { dealInRange } from '../dealer/in-range.ts';
import { type Effect, Game } from './game.ts';
import type { Input, Question, Ruling } from './input.ts';
import type { Setup } from './setup.ts';

/** Answers a game's question. It can take seconds, and throws if a board cannot be dealt. */
export function giveRuling(question: Question, onProgress?: (spent: number) => void): Ruling {
  if (question.kind === 'spare') {
    const layout = spare(question);
    if (!layout || !isLarge(layout)) return { kind: 'ruling', ...(layout && { layout }) };
    const moved: number[] = [];
    layout.isMine.forEach(
      (mine, index) => mine === question.layout.isMine[index] || moved.push(index),
    );
    return { kind: 'ruling', moved };
  }
  const { layout, grade } = question.bbbv
    ? dealInRange(question, question.bbbv, onProgress)
    : deal(question, onProgress);
  return { kind: 'ruling', layout, grade };
}

/** A game that answers its own questions, for a caller that can wait for the solver. */
export class RefereedGame extends Game {
  /** A ruling in the log is used, and one that is missing is worked out. */
  constructor(setup: Partial<Setup> = {}, log: Iterable<Input> = []) {
    super(setup);
    for (const input of log) {
      if (input.kind !== 'ruling') this.#rule();
      super.apply(input);
    }
    this.#rule();
  }

  /** Throws, and opens nothing, if a no-guess board cannot be dealt. */
  override apply(input: Input): Effect | undefined {
    return super.apply(input) ?? this.#rule();
  }

  /**
   * As `apply`, with the solver's work done elsewhere. No other input may come meanwhile.
   * @internal
   */
  protected async applyAsking(
    input: Input,
    referee: (question: Question) => Promise<Ruling>,
  ): Promise<Effect | undefined> {
    const effect = super.apply(input);
    const { question } = this;
    if (!question) return effect;
    const { time } = input;
    try {
      return super.apply({ ...(await referee(question)), time });
    } catch (error) {
      super.apply({ kind: 'ruling', time });
      throw error;
    }
  }

  #rule(): Effect | undefined {
    const { question, log } = this;
    if (!question) return undefined;
    const { time } = log[log.length - 1];
    try {
      return super.apply({ ...giveRuling(question), time });
    } catch (error) {
      super.apply({ kind: 'ruling', time });
      throw error;
    }
  }
}
