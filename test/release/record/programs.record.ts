import { test } from 'vitest';
import { type Call, runCalls, runConsumer } from '../run.ts';
import { library, RELEASE, save, saveJson, VERSION } from './release.ts';

const A = '*.*..\n.....\n.....\n';
const MOVES = 'open E5\n';

const SCRIPTS: Record<string, (string | Call)[]> = {
  'play a board': [
    {
      command: 'play --json --board a.txt',
      input:
        'open C3\nflag B1\nhint\nopen C1\nundo\nflag B1\nhint\n\nopen Z9\nhelp\nflag A1\nchord A2\nnew\n',
    },
    {
      command: 'play --plain --board replays/won.evf --clock untimed',
      input: 'open C3\nflag B1\nopen C1\n',
    },
    { command: 'play --json --board toss.txt --rule fair', input: 'open A3\nopen A1\n' },
    { command: 'play --board -', input: A },
  ],
  'play a seed': [
    { command: 'play --json --seed a --clock stopwatch', input: `${MOVES}new\n${MOVES}` },
    {
      command: 'play 8x8/10 --json --rule safe --seed a --clock countdown --seconds 9999',
      input: MOVES,
    },
    { command: 'play beginner --json --rule no-guess --grade medium --seed a', input: MOVES },
    'play --json --daily',
  ],
  solve: [
    { command: 'solve - --json', input: '4x1/1\n#1##\n' },
    'solve --json replays/lost.rawvf',
    'solve --json done.txt',
  ],
  autoplay: ['autoplay beginner --json --rule safe --games 4 --seed a --first 7 --jobs 1'],
  generate: [
    'generate --json --seed a --count 2',
    'generate expert --json --rule safe --seed a --start A1',
    'generate --json --rule no-guess --grade hard --seed a',
    'generate 4x4/12 --json --rule opening --seed a',
    'generate --rule fair --seed a',
  ],
  replay: ['replay --json replays a.mbf done.txt tatham.txt cut.evf'],
  convert: [
    'convert replays/won.evf out.rawvf',
    'convert out.rawvf out --to evf',
    'convert out out.abf',
    'convert out.abf out.mbf',
    'convert out.mbf - --to txt',
    'review --json out',
  ],
  review: ['review --json replays/lost.rawvf', 'review --json guess.evf'],
  'exit status': [
    'generate 5x5/25 --json',
    'solve --json missing.txt',
    'play --no-such-option',
    'backup --help',
  ],
};

function saveFiles() {
  const { Game, parseCell, parseLayout, writeAs } = library;
  const played = (rows: string, moves: string) => {
    const game = new Game({ layout: parseLayout(rows) });
    for (const [at, move] of moves.split(', ').entries()) {
      const [kind, name] = move.split(' ');
      game.apply({ kind: kind as 'open', ...parseCell(name, game.position), time: at * 1250 });
    }
    return game.recording;
  };
  const won = { ...played(A, 'open C3, mark A1, chord A2'), player: '张三' };
  save('files/a.txt', A);
  save('files/a.mbf', writeAs('mbf', won));
  save('files/toss.txt', '*.\n..\n..\n');
  save('files/done.txt', '2x1/1\n1F\n');
  save('files/tatham.txt', '9x9:4,4,mb071b49fbd1cb6a0d5868\n');
  save('files/replays/won.evf', writeAs('evf', won));
  save('files/replays/lost.rawvf', writeAs('rawvf', played(A, 'open C3, open C1')));
  save('files/guess.evf', writeAs('evf', played('*.....\n......\n.....*', 'open B1, open A1')));
  save('files/cut.evf', writeAs('evf', won).subarray(0, -12));
}

test('the library', () => saveJson('library.json', runConsumer(RELEASE, VERSION), 2));

test('the commands', () => {
  saveFiles();
  const scripts = Object.entries(SCRIPTS).map(([name, script]) => {
    const calls = script.map((call) => (typeof call === 'string' ? { command: call } : call));
    return [name, runCalls(RELEASE, VERSION, calls)];
  });
  const servers = ['--port 0 --no-open', 'web --port 0 --host 127.0.0.1 --no-open'];
  saveJson('commands.json', { servers, scripts: Object.fromEntries(scripts) }, 5);
});
