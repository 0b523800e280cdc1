import { asSentence, describeErrorIn } from '../../play/describe-error.ts';
import { area, language, text } from './words.ts';

const problems = area('problems');

export const describeError = (error: unknown): string =>
  describeErrorIn(language.value, problems.value, error);
export const errorSentence = (error: unknown): string =>
  asSentence(text.value, describeError(error));
