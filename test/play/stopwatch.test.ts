import { expect, test } from 'vitest';
import { Stopwatch } from '../../src/play/stopwatch.ts';

/** Goes through spells of running or standing, and reads the stopwatch only at the end. */
function timeAfter(spells, startingTime = 0) {
  let now = 12_345;
  const stopwatch = new Stopwatch(() => now, startingTime);
  for (const [running, milliseconds] of spells) {
    stopwatch.setRunning(running);
    now += milliseconds;
  }
  return stopwatch.time;
}

const run = (milliseconds) => [true, milliseconds];
const stand = (milliseconds) => [false, milliseconds];

test('time counts although nothing looks at it, as on a blocked page', () => {
  expect(timeAfter([run(3000)])).toBe(3000);
});

test('starting three times over does not make it run faster', () => {
  expect(timeAfter([run(0), run(1000), run(4000)])).toBe(5000);
});

test('pauses do not count', () => {
  expect(timeAfter([stand(500), run(3000), stand(60_000), run(2000), stand(700)])).toBe(5000);
});

test('it goes on from a saved time, in whole milliseconds', () => {
  expect(timeAfter([stand(100), run(250.4)], 3000)).toBe(3250);
});
