export function sum(values: readonly number[]): number {
  return values.reduce((total, each) => total + each, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** Always one of the values: of two in the middle, the higher. */
export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/** At most `most`, spread evenly. The step is odd, so that both colours of a chequer are taken. */
export function sample<Item>(items: readonly Item[], most: number): Item[] {
  const step = Math.ceil(items.length / most) | 1;
  return items.filter((_, at) => at % step === 0);
}
