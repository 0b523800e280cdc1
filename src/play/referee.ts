import { deal } from '../dealer/deal.ts';
import { spare } from '../dealer/fair.ts';
import { type Effect, Game } from './game.ts';
import type { Input, Question, Ruling } from './input.ts';

/** Answers a game's question. It can take seconds, and throws if a board cannot be dealt. */
export function giveRuling(question: Question, onProgress?: (spent: number) => void): Ruling {
  if (question.kind === 'spare') {
    const layout = spare(question);
    return { kind: 'ruling', ...(layout && { layout }) };
  }
  const { layout, grade } = deal(question, onProgress);
  return { kind: 'ruling', layout, grade };
}

/** A game that answers its own questions, for a caller that can wait for the solver. */
export class RefereedGame extends Game {
  /** Throws, and opens nothing, if a no-guess board cannot be dealt. */
  override apply(input: Input): Effect | undefined {
    const effect = super.apply(input);
    const { question } = this;
    if (!question) return effect;
    let ruling: Ruling;
    try {
      ruling = giveRuling(question);
    } catch (error) {
      super.apply({ kind: 'ruling', time: input.time });
      throw error;
    }
    return super.apply({ ...ruling, time: input.time });
  }
}
