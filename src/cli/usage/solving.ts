import type { Command } from 'commander';
import { DEFAULT_RULE } from '../../engine/rule.ts';
import words from '../../locales/compiled/en/cli.ts';
import type { AutoplayOptions } from '../commands/autoplay.ts';
import type { GenerateOptions } from '../commands/generate.ts';
import type { SolveOptions } from '../commands/solve.ts';
import { examples, gradeOption, RULE_HELP, wholeNumber } from './parts.ts';

const MOST_GAMES = 1e12;
const MOST_JOBS = 256;

export function addSolvingCommands(program: Command): void {
  program
    .command('autoplay')
    .description(words.autoplay.about)
    .argument('[level]', words.level)
    .option('--rule <rule>', RULE_HELP, DEFAULT_RULE)
    .option('--games <number>', words.autoplay.games, wholeNumber(1, MOST_GAMES), 1000)
    .option('--seed <text>', words.autoplay.seed)
    .option('--first <number>', words.autoplay.first, wholeNumber(0, MOST_GAMES), 0)
    .option('--jobs <number>', words.autoplay.jobs, wholeNumber(1, MOST_JOBS))
    .option('--json', words.autoplay.json)
    .addHelpText(
      'after',
      examples(
        'surefoot autoplay expert --rule safe --games 10000 --seed a',
        'surefoot autoplay expert --rule safe --games 10000 --seed a --first 10000',
      ),
    )
    .action(async (level: string | undefined, options: AutoplayOptions) => {
      await (await import('../commands/autoplay.ts')).autoplay(level, options);
    });

  program
    .command('solve')
    .description(words.solve.about)
    .argument('<file>', words.solve.file)
    .option('--json', words.solve.json)
    .addHelpText(
      'after',
      examples(
        'surefoot solve position.txt',
        "printf '8x1/2\\n#1#1####' | surefoot solve - --json",
      ),
    )
    .action(async (file: string, options: SolveOptions) => {
      await (await import('../commands/solve.ts')).solve(file, options);
    });

  program
    .command('generate')
    .description(words.generate.about)
    .argument('[level]', words.level)
    .option('--rule <rule>', RULE_HELP, DEFAULT_RULE)
    .addOption(gradeOption())
    .option('--start <cell>', words.generate.start)
    .option('--count <number>', words.generate.count, wholeNumber(1, MOST_GAMES), 1)
    .option('--seed <text>', words.generate.seed)
    .option('--json', words.generate.json)
    .addHelpText(
      'after',
      examples(
        'surefoot generate expert --rule no-guess --start A1 > layout.txt',
        'surefoot generate evil --grade hard --count 100 --seed a --json',
      ),
    )
    .action(async (level: string | undefined, options: GenerateOptions) => {
      await (await import('../commands/generate.ts')).generate(level, options);
    });
}
