import { SurefootError } from '../engine/problems.ts';
import refusals from '../locales/compiled/refusals.ts';
import { LANGUAGES, type Language, type Messages } from '../locales/languages.ts';

type Causes = Messages['refusals'];

/** Why a file cannot be read or written. The causes are public: an error gives one in its details. */
export function refusal<Cause extends keyof Causes>(
  cause: Cause,
  ...[values]: Causes[Cause] extends (values: infer Values) => string ? [Values] : []
): SurefootError<'bad-file'> {
  const texts = LANGUAGES.map((language) => {
    const message: Causes[keyof Causes] = refusals[language][cause];
    return [language, typeof message === 'string' ? message : message(values as never)];
  });
  return new SurefootError('bad-file', {
    cause,
    ...(Object.fromEntries(texts) as Record<Language, string>),
  });
}
