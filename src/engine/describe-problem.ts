import type { Language, Messages } from '../locales/languages.ts';
import type { ProblemCode, ProblemDetails } from './problems.ts';
import { quote } from './quote.ts';

/** What a message needs beyond its problem's details, or in another form. */
const VALUES: {
  [Code in ProblemCode]?: (details: ProblemDetails[Code], comma: string) => object;
} = {
  'bad-mine-count': ({ cells }) => ({ most: cells - 1 }),
  'bad-rule': ({ known }, comma) => ({ known: known.join(comma) }),
  'bad-grade': ({ known }, comma) => ({ known: known.join(comma) }),
  'bad-theme': ({ known }, comma) => ({ known: known.join(comma) }),
  'bad-input': ({ kind }) => ({ kind: quote(kind) }),
  'bad-character': ({ character }) => ({ character: quote(character) }),
  'no-header': ({ width, height }) => ({ size: width && `${width}x${height}` }),
  'missing-rows': ({ rows }) => ({ row: rows + 1 }),
  'clues-conflict': ({ names }, comma) => ({ names: shortList(names, comma), count: names.length }),
  'mines-do-not-fit': ({ mines, least = 0, most = least }) => ({
    isExact: least === most,
    isSkipped: mines > least && mines < most,
  }),
};

export function describeProblem<Code extends ProblemCode>(
  code: Code,
  details: ProblemDetails[Code],
  messages: Messages['problems'],
  language: Language,
): string {
  if (code === 'bad-file') return (details as ProblemDetails['bad-file'])[language];
  const message = messages[code as keyof typeof messages];
  if (typeof message === 'string') return message;
  const text = 'text' in details && quote(details.text);
  return message({ ...details, text, ...VALUES[code]?.(details, messages.comma) } as never);
}

const LONGEST_LIST = 12;

function shortList(names: readonly string[], comma: string): string {
  const rest = names.length - LONGEST_LIST;
  return names.slice(0, LONGEST_LIST).join(comma) + (rest > 0 ? `… (+${rest})` : '');
}
