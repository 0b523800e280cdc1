import { expect } from 'vitest';

/** Wording, proofs and the bot's play may improve, so these fields keep only their types. */
const FREE = new Set([
  'text',
  'error',
  'note',
  'message',
  'details',
  'steps',
  'better',
  'wins',
  'winRate',
  'interval',
  'gamesPerSecond',
]);

/** A step or a part has these only where they apply. */
const OPTIONAL_IN_PROOFS = { steps: 'pattern', parts: 'are' };

/** For `toEqual`: every field and value that a release gave, with room for new fields. */
export function kept(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(kept);
  // Exactly 0 and 1 mean certainty, so only fractions may differ in their last digits.
  if (typeof value === 'number' && !Number.isInteger(value)) return expect.closeTo(value, 9);
  if (value === null || typeof value !== 'object') return value;
  return fieldsOf(value, (name, field) => (FREE.has(name) ? typeOf(name, field) : kept(field)));
}

function typeOf(name: string, value: unknown): unknown {
  if (value === null) return null;
  if (Array.isArray(value)) {
    return value.length > 0 ? expect.arrayContaining([typeOf(name, value[0])]) : expect.any(Array);
  }
  if (typeof value !== 'object') return expect.any(Object(value).constructor);
  const always = Object.entries(value).filter(([field]) => field !== OPTIONAL_IN_PROOFS[name]);
  return fieldsOf(Object.fromEntries(always), typeOf);
}

function fieldsOf(value: object, match: (name: string, field: unknown) => unknown): unknown {
  const fields = Object.entries(value).map(([name, field]) => [name, match(name, field)]);
  return expect.objectContaining(Object.fromEntries(fields));
}
