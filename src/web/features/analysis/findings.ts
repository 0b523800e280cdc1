import { batch, computed, effect, signal } from '@preact/signals-core';
import { type Slide, slidesOf } from '../../../coach/stages.ts';
import { cellAt, cellName } from '../../../engine/grid.ts';
import type { Position } from '../../../engine/position.ts';
import { SurefootError } from '../../../engine/problems.ts';
import type { Language } from '../../../locales/languages.ts';
import { area, describeError, language } from '../../shell/words.ts';
import { ask } from '../../solver/ask.ts';
import type { Advice } from '../../solver/methods.ts';
import { describeChance } from '../coach/describe-chances.ts';
import { draft } from './draft.ts';

const chanceWords = area('chances');
const words = area('analysis');

/** The first finding has the chances and the best move, and the rest are the hint. */
export interface Finding extends Slide {
  readonly advice?: Advice;
}

/** The last findings may outlast an edit by this long, so that the board does not blink at each. */
const LINGER_MS = 150;

export const findings = signal<readonly Finding[]>([]);
export const reached = signal(0);
export const finding = computed(() => findings.value.at(reached.value));

/** Keeps `findings` up with the draft, and gives the way to stop. */
export function followDraft(): () => void {
  let last: Position | undefined;
  return effect(() => {
    const position = draft.value;
    if (position.width !== last?.width || position.height !== last.height) show([]);
    last = position;
    const question = new AbortController();
    const expiry = setTimeout(() => show([]), LINGER_MS);
    const answer = (found: readonly Finding[]): void => {
      if (question.signal.aborted) return;
      clearTimeout(expiry);
      show(found);
    };
    examine(position, language.value, question.signal, answer).catch((error: unknown) =>
      answer([findingOfError(error)]),
    );
    return () => {
      clearTimeout(expiry);
      question.abort();
    };
  });
}

function show(found: readonly Finding[]): void {
  batch(() => {
    findings.value = found;
    reached.value = 0;
  });
}

/** Answers twice, since the chances need not wait for a hard proof. */
async function examine(
  position: Position,
  spoken: Language,
  stale: AbortSignal,
  answer: (found: readonly Finding[]) => void,
): Promise<void> {
  const advice = await ask('advise', [position, 'safe'], stale);
  if (!advice) return;
  const first = { text: summarise(position, advice), lights: {}, advice };
  answer([first]);
  if (advice.best === undefined) return;
  const near = cellAt(position, advice.best);
  const hint = await ask('hint', [position, { near, language: spoken }], stale);
  if (!hint?.cell) return;
  const reasoning = slidesOf(hint.steps);
  const pencilled = reasoning.at(-1)?.lights.pencilled;
  const lights = { pencilled, move: hint.cell, cells: hint.safer && [hint.safer] };
  answer([first, ...reasoning, { text: hint.text, lights }]);
}

function summarise(position: Position, advice: Advice): string {
  const { best, exact } = advice;
  if (best === undefined) return words.value.cleared;
  const { bestIs, inexact } = chanceWords.value;
  const move = bestIs({
    cell: cellName(cellAt(position, best)),
    chance: describeChance(advice, best),
  });
  return exact ? move : `${move} ${inexact}`;
}

function findingOfError(error: unknown): Finding {
  if (!(error instanceof SurefootError)) {
    return { text: words.value.failed({ cause: describeError(error) }), lights: {} };
  }
  const { details } = error as SurefootError<'clues-conflict' | 'mines-do-not-fit'>;
  const clues = 'names' in details ? details.cells : [];
  return { text: words.value.impossible({ cause: describeError(error) }), lights: { clues } };
}
