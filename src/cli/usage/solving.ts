import type { Command } from 'commander';
import { DEFAULT_RULE, RULES } from '../../engine/rule.ts';
import type { AutoplayOptions } from '../commands/autoplay.ts';
import type { GenerateOptions } from '../commands/generate.ts';
import type { SolveOptions } from '../commands/solve.ts';
import { examples, gradeOption, LEVEL_HELP, wholeNumber } from './parts.ts';

const MOST_GAMES = 1e12;
const MOST_JOBS = 256;

export function addAutoplay(program: Command): void {
  program
    .command('autoplay')
    .description('have the bot play many games, and print how often it wins')
    .argument('[level]', LEVEL_HELP)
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
      const { autoplay } = await import('../commands/autoplay.ts');
      await autoplay(level, options);
    });
}

export function addSolve(program: Command): void {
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
      const { solve } = await import('../commands/solve.ts');
      await solve(file, options);
    });
}

export function addGenerate(program: Command): void {
  program
    .command('generate')
    .description('deal boards, and print where their mines are')
    .argument('[level]', LEVEL_HELP)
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
      const { generate } = await import('../commands/generate.ts');
      await generate(level, options);
    });
}
