// oxlint-disable no-restricted-globals -- `Date` serves as a calendar here, never as a clock.
// When a game was played, in ISO 8601 to the second. It has no zone if the file has none.

/** Outside these years a stamp is a placeholder, or damage. */
const [FIRST_YEAR, LAST_YEAR] = [1989, 2200];

export function fromUnixTime(milliseconds: number): string | undefined {
  const year = new Date(milliseconds).getUTCFullYear();
  if (!(year >= FIRST_YEAR && year <= LAST_YEAR)) return undefined;
  return `${new Date(milliseconds).toISOString().slice(0, 19)}Z`;
}

/** From the year, the month, the day, the hour, the minute and the second. */
export function fromLocalTime(fields: readonly number[]): string | undefined {
  const [year, month, day, ...time] = fields;
  const stamp = fromUnixTime(Date.UTC(year, month - 1, day, ...time));
  // A day or an hour that does not exist rolls over, and so reads back differently.
  return stamp?.match(/\d+/g)?.map(Number).join() === fields.join()
    ? stamp.slice(0, -1)
    : undefined;
}

const TIME = String.raw`[.T\s]+(\d\d?):(\d\d?):(\d\d?)`;
const DAY_FIRST = new RegExp(String.raw`(\d\d?)\.(\d\d?)\.(\d{4})${TIME}`);
const YEAR_FIRST = new RegExp(
  String.raw`(\d{4})[-/.](\d\d?)[-/.](\d\d?)${TIME}(?:\.\d+)?(Z|[+-]\d\d:\d\d)?`,
);

/** Arbiter's `18.1.2022.14:32:37`, a date with its year first, or Unix time in any usual unit. */
export function parsePlayedAt(text: string): string | undefined {
  const unix = /^(\d{9,10})(?:\d{3}|\d{6})?$/.exec(text.trim());
  if (unix) return fromUnixTime(1000 * Number(unix[1]));
  const [, day, month, year, ...time] = DAY_FIRST.exec(text) ?? [];
  if (day) return fromLocalTime([year, month, day, ...time].map(Number));
  const iso = YEAR_FIRST.exec(text.toUpperCase());
  const local = iso && fromLocalTime(iso.slice(1, 7).map(Number));
  return local ? local + (iso[7] ?? '') : undefined;
}

/** In milliseconds since 1970. A time with no zone is taken as this device's. */
export function toUnixTime(playedAt: string): number {
  return Date.parse(playedAt);
}
