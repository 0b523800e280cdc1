// The mine count, as people state it beside a board. The text is in capitals.

const ALL =
  /\b(\d+) MINES?\b(?! LEFT| REMAIN| TO GO)|\bMINES\s*[:=]\s*(\d+)|(?:共|(?<!剩余)雷数)\s*:?\s*(\d+)/;
const LEFT =
  /MINES (?:LEFT|REMAINING)\s*[:=]?\s*(-?\d+)|(\d+) MINES? (?:LEFT|REMAIN|TO GO)|(?:剩余|还剩|还有)(?:雷数?)?\s*:?\s*(\d+)/;

function countBy(pattern: RegExp, text: string): number | undefined {
  const digits = pattern.exec(text)?.slice(1).find(Boolean);
  return digits === undefined ? undefined : Number(digits);
}

export const minesIn = (text: string): number | undefined => countBy(ALL, text);

/** Those that have no flag yet. */
export const minesLeftIn = (text: string): number | undefined => countBy(LEFT, text);
