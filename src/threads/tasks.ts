// What a thread can be asked to do, in Node and in a browser.

import { deal } from '../dealer/deal.ts';
import { SurefootError } from '../engine/problems.ts';
import { giveRuling } from '../play/referee.ts';

const TASKS = { deal, giveRuling };

type Tasks = typeof TASKS;

export type Task = {
  [Name in keyof Tasks]: { readonly name: Name; readonly request: Parameters<Tasks[Name]>[0] };
}[keyof Tasks];

/** A thrown error would lose its code on the way back. */
export type Reply<Answer = unknown> =
  { readonly answer: Answer } | Pick<SurefootError, 'code' | 'details'>;

export type AnswerTo<Asked extends Task> = ReturnType<Tasks[Asked['name']]>;

export default function perform({ name, request }: Task): Reply {
  try {
    return { answer: TASKS[name](request as never) };
  } catch (error) {
    if (!(error instanceof SurefootError)) throw error;
    const { code, details } = error as SurefootError;
    return { code, details };
  }
}
