// Measures a grid's lines exactly: over thirty cells, an error of one percent is a third of a cell.

import type { Axis, Edges, Profile } from './edges.ts';
import type { Box } from './pixels.ts';

/** Lines lie at `origin` plus any whole number of pitches. */
export interface Lines {
  readonly origin: number;
  readonly pitch: number;
}

export type Grid = Readonly<Record<Axis, Lines>>;

export interface Fit extends Lines {
  /** How far the repeating part of the profile stands above the rest. */
  readonly clarity: number;
}

const MOST_HARMONICS = 6;
const PHASE_STEPS = 48;

/** Fits within a window and then ever farther out, for as long as that makes the grid clearer. */
export function fitOutwards(edges: Edges, axis: Axis, box: Box, pitch: number): Lines {
  const size = axis === 'x' ? 'width' : 'height';
  let best = fitLines(edges.profile(axis, box), pitch, 0.05);
  for (const times of [2, 4, 8]) {
    const wider = {
      ...box,
      [axis]: box[axis] - ((times - 1) * box[size]) / 2,
      [size]: times * box[size],
    };
    const fit = fitLines(edges.profile(axis, wider), best.pitch, 0.05 / times);
    if (fit.clarity < best.clarity) break;
    best = fit;
  }
  return best;
}

/**
 * Tries pitches within a share `leeway` of the guess. A cell is about symmetrical, so the origin is
 * where the folded profile mirrors itself: either a line, or half a pitch from one.
 */
export function fitLines(profile: Profile, guess: number, leeway: number): Fit {
  const { start, values } = profile;
  const roots = values.map(Math.sqrt);
  const mean = roots.reduce((sum, each) => sum + each, 0) / roots.length;
  const wave = roots.map((each) => each - mean);
  const count = Math.min(MOST_HARMONICS, Math.floor(guess / 3));
  const step = guess ** 2 / (8 * count * Math.max(guess, wave.length));
  let best = { pitch: guess, power: -1, harmonics: [] as Harmonic[] };
  for (let pitch = guess * (1 - leeway); pitch <= guess * (1 + leeway); pitch += step) {
    const harmonics = Array.from({ length: count }, (_, at) => harmonicOf(wave, pitch / (at + 1)));
    const power = harmonics.reduce((sum, { size }) => sum + size ** 2, 0);
    if (power > best.power) best = { pitch, power, harmonics };
  }
  const { pitch, power, harmonics } = best;
  const symmetries = Array.from({ length: PHASE_STEPS }, (_, at) =>
    harmonics.reduce(
      (sum, { size, angle }, nth) =>
        sum + (size * Math.cos(angle - ((nth + 1) * Math.PI * at) / PHASE_STEPS)) ** 2,
      0,
    ),
  );
  const phase = symmetries.indexOf(Math.max(...symmetries)) / (2 * PHASE_STEPS);
  return { origin: start + phase * pitch, pitch, clarity: power / wave.length };
}

interface Harmonic {
  readonly size: number;
  readonly angle: number;
}

function harmonicOf(wave: Float32Array, period: number): Harmonic {
  const turnCos = Math.cos((2 * Math.PI) / period);
  const turnSin = Math.sin((2 * Math.PI) / period);
  let [cos, sin, real, imaginary] = [1, 0, 0, 0];
  for (const value of wave) {
    real += value * cos;
    imaginary += value * sin;
    const turned = cos * turnCos - sin * turnSin;
    sin = sin * turnCos + cos * turnSin;
    cos = turned;
  }
  return { size: Math.hypot(real, imaginary), angle: Math.atan2(imaginary, real) };
}
