/**
 * The least of the values that a share of them do not exceed: 0.5 gives the median.
 * @param {readonly number[]} values
 * @param {number} share
 */
export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)];
}

/** @param {() => unknown} work */
export function microsecondsOf(work) {
  const began = performance.now();
  work();
  return (performance.now() - began) * 1000;
}

/**
 * Counts every thread of the process, so the garbage collector's too.
 * @param {() => unknown} work
 */
export function cpuSecondsOf(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/**
 * Prints rows in columns: names to the left, and figures to the right.
 * @param {readonly string[][]} rows
 */
export function printTable(rows) {
  const widths = rows[0].map((_, column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  for (const [name, ...figures] of rows) {
    const padded = figures.map((figure, at) => figure.padStart(widths[at + 1]));
    console.log([name.padEnd(widths[0]), ...padded].join('   '));
  }
}
