import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_RULE, RULES } from '../../engine/rule.ts';
import { CLOCK_MODES, LONGEST_COUNTDOWN_SECONDS } from '../../play/clock.ts';
import type { PlayOptions } from '../commands/play.ts';
import type { WebOptions } from '../commands/web.ts';
import { examples, gradeOption, LEVEL_HELP, wholeNumber } from './parts.ts';

const HIGHEST_PORT = 65535;

export function addWeb(program: Command): void {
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
      const { web } = await import('../commands/web.ts');
      await web(options);
    });
}

export function addPlay(program: Command): void {
  program
    .command('play')
    .description('play in the terminal; with nothing asked for, go on with the last game')
    .argument('[level]', LEVEL_HELP)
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
      const { play } = await import('../commands/play.ts');
      await play(level, options);
    });
}

/** Node takes an empty host to mean every network, which an unset shell variable must not cause. */
function parseHost(text: string): string {
  if (text.trim()) return text.trim();
  throw new InvalidArgumentError('Use a name or an address, such as 127.0.0.1.');
}
