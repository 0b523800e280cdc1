import { seededRandom } from '../../dist/node/dealer/random.js';

/** Seeded choices, and colours as `[red, green, blue]`. */
export function diceOf(seed) {
  const whole = seededRandom(seed);
  const range = (from, to) => from + ((to - from) * whole(2 ** 24)) / 2 ** 24;
  const chance = (share) => range(0, 1) < share;
  const pick = (options) => options[whole(options.length)];
  const near = (colour, spread) => colour.map((value) => byte(value + range(-spread, spread)));
  const colour = (darkest = 0, lightest = 255) => {
    const level = range(darkest, lightest);
    return near([level, level, level], pick([0, 6, 25, 70, 120]));
  };
  return {
    whole,
    range,
    chance,
    pick,
    near,
    colour,
    /** A key of `weights`, as likely as its value. */
    weighted: (weights) =>
      pick(Object.entries(weights).flatMap(([key, weight]) => Array(weight).fill(key))),
    /** A colour that can be told from `ground`. */
    against(ground, least = 70) {
      for (;;) {
        const found = colour();
        if (contrast(found, ground) >= least) return found;
      }
    },
  };
}

const byte = (value) => Math.max(0, Math.min(255, Math.round(value)));

export const lightness = ([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue;
export const contrast = (a, b) => Math.abs(lightness(a) - lightness(b));
export const mix = (a, b, share) => a.map((value, at) => byte(value + share * (b[at] - value)));
export const lighten = (colour, by) => colour.map((value) => byte(value + by));
export const css = (colour, alpha = 1) => `rgba(${colour.join()},${alpha})`;
