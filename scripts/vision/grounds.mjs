// Made-up tiles with nothing on them. Each maker gives `paint(context, colour)`, for a square of side 1.

import { Path2D } from '@napi-rs/canvas';
import { css, lighten } from './dice.mjs';

export function fill(context, colour, path = 'M0 0H1V1H0Z') {
  context.fillStyle = Array.isArray(colour) ? css(colour) : colour;
  context.fill(typeof path === 'string' ? new Path2D(path) : path);
}

export function stroke(context, colour, width, path) {
  Object.assign(context, { strokeStyle: css(colour), lineWidth: width });
  context.stroke(typeof path === 'string' ? new Path2D(path) : path);
}

export function rounded(inset, radius) {
  const path = new Path2D();
  path.roundRect(inset, inset, 1 - 2 * inset, 1 - 2 * inset, radius);
  return path;
}

function bevel(dice, sign) {
  const [near, far] = [dice.range(0.04, 0.17)].flatMap((w) => [w, w * dice.pick([1, 1, 1, 0.6])]);
  const [light, dark] = [dice.range(20, 90), dice.range(20, 90)];
  return (context, colour) => {
    const [top, bottom] = [lighten(colour, sign * light), lighten(colour, -sign * dark)];
    fill(context, colour);
    fill(context, top, `M0 0H1L${1 - far} ${near}H${near}V${1 - far}L0 1Z`);
    fill(context, bottom, `M1 1H0L${near} ${1 - far}H${1 - far}V${near}L1 0Z`);
  };
}

export const GROUNDS = {
  flat: () => (context, colour) => fill(context, colour),
  raised: (dice) => bevel(dice, 1),
  sunken: (dice) => bevel(dice, -0.5),
  shaded(dice) {
    const [by, slant] = [dice.range(8, 45) * dice.pick([1, 1, -1]), dice.pick([0, 0, 1])];
    const kind = dice.pick(['even', 'even', 'round', 'glossy']);
    return (context, colour) => {
      const gradient =
        kind === 'round'
          ? context.createRadialGradient(0.5 - slant / 5, 0.5 - slant / 5, 0, 0.5, 0.5, 0.7)
          : context.createLinearGradient(0, 0, slant, 1);
      gradient.addColorStop(0, css(lighten(colour, by)));
      if (kind === 'glossy') gradient.addColorStop(0.45, css(lighten(colour, by / 2)));
      gradient.addColorStop(0.5, css(colour));
      gradient.addColorStop(1, css(lighten(colour, -by)));
      fill(context, gradient);
    };
  },
  lipped(dice) {
    const [depth, by] = [dice.range(0.05, 0.16), dice.range(20, 70)];
    return (context, colour) => {
      fill(context, colour);
      fill(context, lighten(colour, -by), `M0 1H1v${-depth}H0Z`);
    };
  },
  outlined(dice, radius) {
    const [width, by] = [dice.range(0.03, 0.1), dice.range(25, 140)];
    const inset = width / 2 + dice.pick([0, 0, 0, 0.1]);
    return (context, colour) => {
      fill(context, colour);
      stroke(context, lighten(colour, colour[1] < 110 ? by : -by), width, rounded(inset, radius));
    };
  },
  textured(dice) {
    const [kind, steps, by] = [dice.whole(4), 3 + dice.whole(8), dice.range(-45, 45)];
    const marks = Array.from({ length: kind < 2 ? 2 * steps : 5 * steps }, (_, at) => {
      if (kind === 0) return `M${at / steps} 0l-1 1`;
      if (kind === 1) return `M${at / steps} 0v1M0 ${at / steps}h1`;
      return `M${dice.range(0, 1)} ${dice.range(0, 1)}l${kind === 2 ? '.08 0' : '.03 -.15'}`;
    });
    return (context, colour) => {
      fill(context, colour);
      stroke(context, lighten(colour, by), 0.4 / (steps + 2), marks.join(''));
    };
  },
  ornamented(dice) {
    const [under, by] = [bevel(dice, dice.range(0, 1)), dice.range(-40, 40)];
    const ornament = dice.pick([
      rounded(dice.range(0.18, 0.42), dice.pick([0, 0.1, 0.5])),
      'M.5 .2L.8 .5L.5 .8L.2 .5Z',
      'M0 0H1L0 1Z',
    ]);
    return (context, colour) => {
      under(context, colour);
      fill(context, lighten(colour, by), ornament);
    };
  },
};
