// What each command takes. What it does is in commands/, and loads only when it runs.

import { Command, InvalidArgumentError, Option } from 'commander';
import { GRADES } from '../engine/grade.ts';
import { DEFAULT_RULE, RULES } from '../engine/rule.ts';
import { CLOCK_MODES, LONGEST_COUNTDOWN_SECONDS } from '../play/clock.ts';
import type { AutoplayOptions } from './commands/autoplay.ts';
import type { GenerateOptions } from './commands/generate.ts';
import type { PlayOptions } from './commands/play.ts';
import type { ReplayOptions } from './commands/replay.ts';
import type { ReviewOptions } from './commands/review.ts';
import type { SolveOptions } from './commands/solve.ts';
import type { WebOptions } from './commands/web.ts';
import { reportFailure } from './failure.ts';
import { endQuietlyWhenOutputCloses } from './output.ts';
import { VERSION } from './version.ts';

const HIGHEST_PORT = 65535;
const MOST_GAMES = 1e12;
const MOST_JOBS = 256;
const PROGRAM_FLAGS = ['-h', '--help', '-V', '--version'];

export async function runProgram(args: readonly string[]): Promise<void> {
  endQuietlyWhenOutputCloses();
  const program = new Command('surefoot')
    .description('The classic Minesweeper, in a browser or a terminal.')
    .version(VERSION)
    .exitOverride()
    // Errors are thrown, and printed in one place.
    .configureOutput({ writeErr: () => {} })
    .addHelpText('after', examples('surefoot', 'surefoot --port 8080', 'surefoot play expert'));
  addWeb(program);
  addPlay(program);
  addAutoplay(program);
  addSolve(program);
  addGenerate(program);
  addReplay(program);
  addConvert(program);
  addReview(program);
  addBackup(program);
  await program.parseAsync(withDefaultCommand(args), { from: 'user' }).catch(reportFailure);
}

/** Commander's own default command would take a mistyped command for an argument of `web`. */
function withDefaultCommand(args: readonly string[]): readonly string[] {
  const [first] = args;
  const isWeb = args.length === 0 || (first.startsWith('-') && !PROGRAM_FLAGS.includes(first));
  return isWeb ? ['web', ...args] : args;
}

function addWeb(program: Command): void {
  program
    .command('web')
    .description('serve the game and open it in a browser (the default)')
    .option('--port <number>', 'the port; 0 picks any free one', wholeNumber(0, HIGHEST_PORT))
    .option('--host <address>', 'the address to listen on', parseHost, '127.0.0.1')
    .option('--no-open', 'print the address, but open no browser')
    .addHelpText(
      'after',
      examples(
        'surefoot web --port 8080 --no-open',
        'surefoot web --host 0.0.0.0     # for other devices on your network too',
      ),
    )
    .action(async (options: WebOptions) => {
      const { web } = await import('./commands/web.ts');
      await web(options);
    });
}

function addPlay(program: Command): void {
  program
    .command('play')
    .description('play in the terminal; with nothing asked for, go on with the last game')
    .argument('[level]', 'beginner (default), intermediate, expert, evil or WIDTHxHEIGHT/MINES')
    .option('--rule <rule>', `how mines are laid: ${RULES.join(', ')} (default: ${DEFAULT_RULE})`)
    .addOption(gradeOption())
    .addOption(new Option('--clock <mode>', 'how the game is timed').choices(CLOCK_MODES))
    .addOption(
      new Option('--seconds <number>', 'a countdown of this length')
        .argParser(wholeNumber(1, LONGEST_COUNTDOWN_SECONDS))
        .implies({ clock: 'countdown' }),
    )
    .addOption(
      new Option('--daily', "today's daily board").conflicts([
        'rule',
        'grade',
        'clock',
        'seconds',
        'seed',
        'board',
      ]),
    )
    .option('--seed <text>', 'the same seed and first cell give the same board')
    .option('--board <file>', 'play the mines of a board or replay file; - is standard input')
    .option('--plain', 'read one move a line, and print the board after each')
    .option('--json', 'the same, but print one JSON object a line')
    .addHelpText(
      'after',
      examples(
        'surefoot play',
        'surefoot play expert --rule no-guess',
        'surefoot play 20x12/40 --seed tuesday',
        'surefoot play --board layout.txt --json < moves.txt',
      ),
    )
    .action(async (level: string | undefined, options: PlayOptions, command: Command) => {
      if (level !== undefined && (options.board !== undefined || options.daily)) {
        command.error(`give a level or ${options.daily ? '--daily' : '--board'}, not both`);
      }
      if (options.seconds !== undefined && options.clock !== 'countdown') {
        command.error('--seconds is only for a countdown');
      }
      const { play } = await import('./commands/play.ts');
      await play(level, options);
    });
}

function addAutoplay(program: Command): void {
  program
    .command('autoplay')
    .description('have the bot play many games, and print how often it wins')
    .argument('[level]', 'beginner (default), intermediate, expert, evil or WIDTHxHEIGHT/MINES')
    .option('--rule <rule>', `how mines are laid: ${RULES.join(', ')}`, DEFAULT_RULE)
    .option('--games <number>', 'how many games', wholeNumber(1, MOST_GAMES), 1000)
    .option('--seed <text>', 'the same seed gives the same games')
    .option('--first <number>', 'the number of the first game', wholeNumber(0, MOST_GAMES), 0)
    .option('--jobs <number>', 'how many threads (default: one a core)', wholeNumber(1, MOST_JOBS))
    .option('--json', 'print the result as one JSON object')
    .addHelpText(
      'after',
      examples(
        'surefoot autoplay expert --rule safe --games 10000 --seed a',
        'surefoot autoplay expert --rule safe --games 10000 --seed a --first 10000',
      ),
    )
    .action(async (level: string | undefined, options: AutoplayOptions) => {
      const { autoplay } = await import('./commands/autoplay.ts');
      await autoplay(level, options);
    });
}

function addSolve(program: Command): void {
  program
    .command('solve')
    .description("show a position's mine chances and its best move")
    .argument('<file>', 'WIDTHxHEIGHT/MINES, then rows of # F ? 0-8; - is standard input')
    .option('--json', 'print mineChance, exact and best as one JSON object')
    .addHelpText(
      'after',
      examples(
        'surefoot solve position.txt',
        "printf '8x1/2\\n#1#1####' | surefoot solve - --json",
      ),
    )
    .action(async (file: string, options: SolveOptions) => {
      const { solve } = await import('./commands/solve.ts');
      await solve(file, options);
    });
}

function addGenerate(program: Command): void {
  program
    .command('generate')
    .description('deal boards, and print where their mines are')
    .argument('[level]', 'beginner (default), intermediate, expert, evil or WIDTHxHEIGHT/MINES')
    .option('--rule <rule>', `how mines are laid: ${RULES.join(', ')}`, DEFAULT_RULE)
    .addOption(gradeOption())
    .option('--start <cell>', 'the first cell opened, such as C3 (default: the centre)')
    .option('--count <number>', 'how many boards', wholeNumber(1, MOST_GAMES), 1)
    .option('--seed <text>', 'the same seed gives the same boards')
    .option('--json', 'print one JSON object a board')
    .addHelpText(
      'after',
      examples(
        'surefoot generate expert --rule no-guess --start A1 > layout.txt',
        'surefoot generate evil --grade hard --count 100 --seed a --json',
      ),
    )
    .action(async (level: string | undefined, options: GenerateOptions) => {
      const { generate } = await import('./commands/generate.ts');
      await generate(level, options);
    });
}

function gradeOption(): Option {
  const description = `a no-guess board of this grade: ${GRADES.join(', ')}`;
  return new Option('--grade <grade>', description).implies({ rule: 'no-guess' });
}

function addReplay(program: Command): void {
  program
    .command('replay')
    .description('read replays and boards, and print their figures')
    .argument('<files...>', 'AVF, RMV, MVF, EVF, RAWVF, MBF or text; - is standard input')
    .option('--json', 'print one JSON object a file')
    .addHelpText('after', examples('surefoot replay game.avf', 'surefoot replay *.rmv --json'))
    .action(async (files: string[], options: ReplayOptions) => {
      const { replay } = await import('./commands/replay.ts');
      await replay(files, options);
    });
}

function addConvert(program: Command): void {
  program
    .command('convert')
    .description('write a replay or a board in another format')
    .argument('<in>', 'any file that replay reads; - is standard input')
    .argument('<out>', 'ends in .rawvf, .evf, .mbf, .abf or .txt; - is standard output')
    .option('--to <format>', 'the format, whatever the extension: rawvf, evf, mbf or txt')
    .addHelpText(
      'after',
      examples('surefoot convert game.avf game.evf', 'surefoot convert game.rmv - --to txt'),
    )
    .action(async (input: string, output: string, { to }: { to?: string }, command: Command) => {
      const { writableFormatOf } = await import('../formats/write-any.ts');
      const format =
        writableFormatOf(to === undefined ? output : `.${to}`) ??
        command.error(
          `cannot write ${to ?? output}: use the extension or --to rawvf, evf, mbf or txt`,
        );
      const { convert } = await import('./commands/convert.ts');
      await convert(input, output, format);
    });
}

function addReview(program: Command): void {
  program
    .command('review')
    .description('judge a played game: why it was lost, and each guess in it')
    .argument('<file>', 'a replay in any known format; - is standard input')
    .option('--json', 'print one JSON object')
    .addHelpText('after', examples('surefoot review game.avf', 'surefoot review game.evf --json'))
    .action(async (file: string, options: ReviewOptions) => {
      const { review } = await import('./commands/review.ts');
      await review(file, options);
    });
}

function addBackup(program: Command): void {
  const backup = program
    .command('backup')
    .description('move games between the terminal and the page')
    .addHelpText(
      'after',
      examples('surefoot backup export games.surefoot', 'surefoot backup import games.surefoot'),
    );
  // Commander would only show the help, as it does for an unknown command.
  backup.on('beforeHelp', ({ error }: { error: boolean }) => {
    if (error) backup.error('use backup export FILE or backup import FILE');
  });
  const ways = [
    ['export', 'exportBackup', "write all the terminal's games to a backup", 'output'],
    ['import', 'importBackup', "add a backup's games to the terminal's", 'input'],
  ] as const;
  for (const [name, run, description, stream] of ways) {
    backup
      .command(name)
      .description(description)
      .argument('<file>', `- is standard ${stream}`)
      .addHelpText('after', examples(`surefoot backup ${name} games.surefoot`))
      .action(async (file: string) => (await import('./commands/backup.ts'))[run](file));
  }
}

function examples(...lines: string[]): string {
  return ['\nExamples:', ...lines].join('\n  ');
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`);
  };
}

/** Node takes an empty host to mean every network, which an unset shell variable must not cause. */
function parseHost(text: string): string {
  if (text.trim()) return text.trim();
  throw new InvalidArgumentError('Use a name or an address, such as 127.0.0.1.');
}
