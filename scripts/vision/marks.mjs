// Made-up flags and mines. Each maker gives `paint(context)`, for a square of side 1.

import { css } from './dice.mjs';
import { fill, rounded, stroke } from './grounds.mjs';

const RED = [235, 20, 20];

function emoji(character) {
  return (context) => {
    context.save();
    context.scale(0.01, 0.01);
    Object.assign(context, { font: '75px "Noto Color Emoji"', textAlign: 'center' });
    context.fillStyle = css(RED);
    context.fillText(character, 50, 76);
    context.restore();
  };
}

const letter = (write, character, colour) => (context) =>
  write(context, character, 0.5, 0.5, 0.8, colour);

export function pickFlag(dice, ground, write, hasFonts) {
  const cloth = dice.chance(0.6) ? dice.near(RED, 40) : dice.against(ground, 50);
  const kind = dice.weighted({ drawn: 30, emoji: hasFonts ? 4 : 0, letter: 3, token: 2 });
  if (kind === 'emoji') return emoji(dice.pick(['🚩', '🚩', '🚩', '⛳', '🏴', '🏁', '📍']));
  if (kind === 'letter') return letter(write, dice.pick(['F', 'F', '!']), cloth);
  if (kind === 'token') {
    const token = dice.pick([rounded(0.3, 0.5), 'M.5 .15L.9 .85H.1Z', 'M.2 .1V.9L.9 .5Z']);
    return (context) => fill(context, cloth, token);
  }
  const pole = dice.pick([cloth, dice.against(ground), dice.colour(0, 50)]);
  const hasStand = dice.chance(0.5);
  const x = hasStand ? dice.range(0.3, 0.58) : dice.range(0.15, 0.35);
  const reach = x > 0.45 && dice.chance(0.8) ? -dice.range(0.35, 0.5) : dice.range(0.4, 0.7);
  const [drop, width] = [dice.range(0.35, 0.6), dice.range(0.04, 0.13)];
  const wave = (way) => `q${way / 4} -.1 ${way / 2} 0t${way / 2} 0`;
  const shape = dice.pick([
    ...Array(4).fill(`l${reach} ${drop / 2}l${-reach} ${drop / 2}`),
    `h${reach}v${drop}h${-reach}`,
    `h${reach}l${-reach / 3} ${drop / 2}l${reach / 3} ${drop / 2}h${-reach}`,
    `${wave(reach)}v${drop}${wave(-reach)}`,
    `h${reach / 2}v.1h${reach / 2}v${drop}h${-reach / 2}v-.1h${-reach / 2}`,
    `l${reach} ${drop}h${-reach}`,
  ]);
  const stand = dice.pick([
    `M${x - 0.45} 1h.8v-.18h-.2v-.12h-.4v.12h-.2Z`,
    `M${x - 0.35} 1h.7l-.35 -.25Z`,
    `M${x - 0.22} 1h.44v-.12h-.44Z`,
  ]);
  const tilt = dice.chance(0.2) ? dice.range(-0.35, 0.35) : 0;
  return (context) => {
    context.transform(1, 0, tilt, 1, -tilt / 2, 0);
    stroke(context, pole, width, `M${x} .05V.97`);
    if (hasStand) fill(context, pole, stand);
    fill(context, cloth, `M${x} .03${shape}Z`);
  };
}

export function pickMine(dice, ground, write, hasFonts) {
  const ink = dice.chance(0.6) && ground[1] > 80 ? dice.colour(0, 40) : dice.against(ground);
  const kind = dice.weighted({ spiked: 12, fused: 3, disc: 2, emoji: hasFonts ? 3 : 0, letter: 1 });
  if (kind === 'emoji') return emoji(dice.pick(['💣', '💣', '💥', '💀']));
  if (kind === 'letter') return letter(write, '*', ink);
  const [inset, spikes, width] = [
    dice.range(0.12, 0.26),
    dice.pick([2, 3, 4, 4, 4]),
    dice.range(0.05, 0.17),
  ];
  const rays = Array.from({ length: spikes }, (_, at) => {
    const [x, y] = [Math.cos, Math.sin].map((part) => part((Math.PI * at) / spikes) / 2);
    return `M${0.5 - x} ${0.5 - y}L${0.5 + x} ${0.5 + y}`;
  });
  const glint = dice.pick([
    '',
    'M.33 .33h.15v.15h-.15Z',
    'M.33 .33h.15v.15h-.15Z',
    rounded(0.4, 0.5),
  ]);
  return (context) => {
    if (kind === 'spiked') stroke(context, ink, width, rays.join(''));
    if (kind === 'fused') stroke(context, ink, width, 'M.5 .5L.8 .15H.95');
    fill(context, ink, rounded(inset, 0.5));
    if (glint) fill(context, [240, 240, 240], glint);
  };
}

export function pickCross(dice) {
  const [colour, width] = [dice.near(RED, 40), dice.range(0.07, 0.16)];
  return (context) => stroke(context, colour, width, 'M.03 .03L.97 .97M.97 .03L.03 .97');
}
