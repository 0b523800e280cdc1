import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAnyPosition } from '../../src/formats/any/read-any.ts';
import { encodeEnvelope } from '../../src/formats/links/envelope.ts';
import { formatPositionLink, parsePositionLink } from '../../src/formats/links/position-link.ts';
import { parsePosition } from '../../src/formats/position-text.ts';

const POSITION = parsePosition('5x3/2\nF##10\n12110\n00000');

test('every position comes back from its link, even from the middle of a letter', () => {
  const sides = fc.integer({ min: 1, max: 40 });
  const positions = fc.tuple(sides, sides).chain(([width, height]) =>
    fc.record({
      width: fc.constant(width),
      height: fc.constant(height),
      mines: fc.nat(width * height - 1),
      tiles: fc.uint8Array({ max: 14, minLength: width * height, maxLength: width * height }),
    }),
  );
  fc.assert(
    fc.property(positions, (position) => {
      const broken = formatPositionLink(position).replace(/.{30}/g, '$&\r\n');
      expect(parsePositionLink(`See https://example.org/${broken}. Thanks!`)).toEqual(position);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('the format stays as it is', () => {
  expect(parsePositionLink('#position=1.h0TkKxAAAB5oGKNHFvte0Jl7EPz3Hu4A')).toEqual(POSITION);
});

test('a link is read wherever a file is', () => {
  const saved = new TextEncoder().encode(`https://example.org/${formatPositionLink(POSITION)}\n`);
  expect(readAnyPosition(saved)).toEqual(POSITION);
});

test('a link that is cut off, or whose body is no position, is refused with the cause', () => {
  const linkOf = (...body: number[]) => `#position=${encodeEnvelope(Uint8Array.from(body))}`;
  expect(() => parsePositionLink(formatPositionLink(POSITION).slice(0, -6))).toThrow(/cut off/);
  expect(() => parsePositionLink(linkOf(2, 0, 1))).toThrow(/damaged/);
  expect(() => parsePositionLink(linkOf(2, 0, 1, 0, 1, 0, 0, 0))).toThrow(/damaged/);
  expect(() => parsePositionLink(linkOf(2, 0, 1, 0, 1, 0, 0, 0, 0xf9))).toThrow(/damaged/);
  expect(() => parsePositionLink(linkOf(233, 3, 1, 0, 1, 0, 0, 0))).toThrow(/1 to 1000, not 1001/);
});
