// How often screenshots are read exactly, and how long an Expert one takes beside the baseline bot.
// SUREFOOT_RENDERED=2000 renders more boards.

import { existsSync, readFileSync } from 'node:fs';
import sharp from 'sharp';
import { projectPath } from '../scripts/project.mjs';
import { renderDecoy } from '../scripts/vision/decoy.mjs';
import { FONTS } from '../scripts/vision/lettering.mjs';
import { score } from '../scripts/vision/score.mjs';
import { renderScreenshot } from '../scripts/vision/screenshot.mjs';
import { loadReference } from './support/load.mjs';
import { cpuSecondsOf, printTable, quantile } from './support/measure.mjs';

const RENDERED = Number(process.env.SUREFOOT_RENDERED ?? 200);
const VERDICTS = ['exact', 'doubted', 'wrong', 'missed'];
const TURNS = 5;
const GAMES_A_TURN = 50;

const sharedFile = (name) => projectPath('..', 'shared', 'screenshots', name);
const reference = await loadReference('the real screenshots');
const real = [];
for (const entry of existsSync(sharedFile('index.json'))
  ? JSON.parse(readFileSync(sharedFile('index.json'), 'utf8'))
  : []) {
  const image = sharp(sharedFile(entry.file)).flatten({ background: 'white' }).ensureAlpha();
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  real.push({ ...entry, pixels: { ...info, data } });
}

function judge({ pixels, rows, mines }) {
  const { verdict, reading } = score(pixels, rows);
  const counted = verdict === 'exact' && reading.mines !== null && mines !== null;
  return {
    verdict,
    isCalm: verdict === 'exact' && reading.doubtful.length === 0,
    count: counted && (reading.mines === mines ? 'right' : 'wrong'),
  };
}

const rendered = [];
for (let at = 0; at < RENDERED; at++)
  rendered.push(judge(await renderScreenshot(`measuring ${at}`, { fonts: FONTS.heldOut })));
const decoys = [];
for (let at = 0; at < RENDERED / 4; at++)
  decoys.push(judge(await renderDecoy(`measuring ${at}`, { fonts: FONTS.heldOut })));
const rowOf = (name, all) => [
  name,
  ...[
    () => true,
    ...VERDICTS.map(
      (wanted) =>
        ({ verdict }) =>
          verdict === wanted,
    ),
    ({ isCalm }) => isCalm,
    ({ count }) => count === 'right',
    ({ count }) => count === 'wrong',
  ].map((test) => `${all.filter(test).length}`),
];
printTable([
  ['', 'pictures', ...VERDICTS, 'exact, no doubt', 'count right', 'count wrong'],
  rowOf('real boards', real.filter(({ rows }) => rows).map(judge)),
  rowOf('real, with no board', real.filter(({ rows }) => !rows).map(judge)),
  rowOf(`rendered, ${FONTS.heldOut.length} held-out fonts`, rendered),
  rowOf('rendered, with no board', decoys),
]);

if (reference) {
  const random = reference.oracle.random(1);
  const playGames = () =>
    Array.from({ length: GAMES_A_TURN }, () => reference.baseline.baselineGame(random));
  playGames();
  const gamesFor = (pixels) =>
    (GAMES_A_TURN * cpuSecondsOf(() => score(pixels))) / cpuSecondsOf(playGames);
  const experts = real.filter(
    ({ rows }) => rows?.join('').length >= 480 && rows.join('').length < 500,
  );
  console.log();
  printTable([
    ['Expert screenshot', 'pixels', 'baseline games'],
    ...experts.map(({ file, pixels }) => [
      file,
      `${pixels.width}x${pixels.height}`,
      quantile(
        Array.from({ length: TURNS }, () => gamesFor(pixels)),
        0.5,
      ).toFixed(0),
    ]),
  ]);
}
