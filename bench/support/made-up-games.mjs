import { loadBuilt } from './load.mjs';

const { seededRandom } = await loadBuilt('dealer/random.js');
const { cellAt } = await loadBuilt('engine/grid.js');
const { NAMED_LEVELS } = await loadBuilt('engine/level.js');
const { canBeOpened } = await loadBuilt('engine/position.js');
const { packLog } = await loadBuilt('formats/packed-log.js');
const { figuresOf } = await loadBuilt('play/figures.js');
const { Game } = await loadBuilt('play/game.js');
const { resultOf } = await loadBuilt('play/result.js');

const LEVELS = [NAMED_LEVELS.beginner, NAMED_LEVELS.intermediate, NAMED_LEVELS.expert];
const DIFFERENT_GAMES = 300;
const MOVES_A_CLICK = 4;
const FIRST_DATE = Date.UTC(2024, 0, 1);
const MS_BETWEEN_GAMES = 900_000;
const CIRCUMSTANCES = { practice: false, assisted: false, abandoned: false };

/** Clicks the safe cells in order, with a pointer's path. Every other game ends on a mine. @param {number} number */
function play(number) {
  const random = seededRandom(`player/${number}`);
  const game = new Game({ level: LEVELS[number % LEVELS.length], seed: `history/${number}` });
  const { tiles } = game.position;
  const slipsFrom = number % 2 === 0 ? Infinity : random(tiles.length);
  let time = 0;
  for (let index = 0; index < tiles.length; index++) {
    if (!canBeOpened(tiles[index]) || (game.layout?.isMine[index] && index < slipsFrom)) continue;
    const { x, y } = cellAt(game.position, index);
    for (const kind of [...Array(MOVES_A_CLICK).fill('move'), 'left-down', 'left-up']) {
      time += 10 + random(120);
      game.apply({ kind, time, x: x + random(16) / 16, y: y + random(16) / 16 });
    }
  }
  const result = { ...resultOf(game, CIRCUMSTANCES, time), ...figuresOf(game) };
  return { result, time, length: game.log.length, setup: game.setup, log: packLog(game.log) };
}

const played = Array.from({ length: DIFFERENT_GAMES }, (_, number) => play(number));

/** Records for a backup. Only the first is practice, so that one filter has a long way to look. @param {number} count */
export function* madeUpGames(count) {
  const random = seededRandom('ids');
  for (let number = 0; number < count; number++) {
    const { result, time, length, setup, log } = played[number % played.length];
    const practice = number === 0;
    const summary = {
      id: `${random(2 ** 30).toString(36)}-${number}`,
      result: { ...result, practice, date: FIRST_DATE + number * MS_BETWEEN_GAMES },
      circumstances: { ...CIRCUMSTANCES, practice },
      time,
      length,
    };
    yield { kind: 'game', summary, setup, log };
  }
}
