import { type Command, InvalidArgumentError, Option } from 'commander';
import { USUAL_TIER } from '../../dealer/puzzles/tiers.ts';
import type { Size } from '../../engine/grid.ts';
import { LONGEST_SIDE } from '../../engine/level.ts';
import { DEFAULT_RULE } from '../../engine/rule.ts';
import words from '../../locales/compiled/en/cli.ts';
import clicksWords from '../../locales/compiled/en/clicks.ts';
import type { AutoplayOptions } from '../commands/autoplay.ts';
import type { ClicksOptions } from '../commands/clicks.ts';
import type { GenerateOptions } from '../commands/generate.ts';
import type { PuzzleOptions } from '../commands/puzzle.ts';
import type { ReadOptions } from '../commands/read.ts';
import type { SolveOptions } from '../commands/solve.ts';
import { gradeOption, RULE_HELP, wholeNumber, withHelp } from './parts.ts';

const MOST_GAMES = 1e12;
const LONGEST_TIMEOUT_MS = 3_600_000;
const MOST_JOBS = 256;

export function addSolvingCommands(program: Command): void {
  withHelp(program.command('autoplay'), words.autoplay)
    .argument('[level]', words.level)
    .option('--rule <rule>', RULE_HELP, DEFAULT_RULE)
    .option('--games <number>', words.autoplay.games, wholeNumber(1, MOST_GAMES), 1000)
    .option('--seed <text>', words.autoplay.seed)
    .option('--first <number>', words.autoplay.first, wholeNumber(0, MOST_GAMES), 0)
    .option('--jobs <number>', words.autoplay.jobs, wholeNumber(1, MOST_JOBS))
    .addOption(new Option('--bot <file>', words.autoplay.bot).conflicts('botCommand'))
    .option('--bot-command <command>', words.autoplay.botCommand)
    .option('--timeout <ms>', words.autoplay.timeout, wholeNumber(1, LONGEST_TIMEOUT_MS), 5000)
    .option('--save-losses <folder>', words.autoplay.saveLosses)
    .option('--json', words.autoplay.json)
    .action(async (level: string | undefined, options: AutoplayOptions, command: Command) => {
      const needsBot = options.saveLosses !== undefined || options.botCommand !== undefined;
      if (needsBot && !(options.bot ?? options.botCommand)?.trim())
        command.error(words.autoplay.needsBot);
      await (await import('../commands/autoplay.ts')).autoplay(level, options);
    });

  withHelp(program.command('solve'), words.solve)
    .argument('<file>', words.solve.file)
    .option('--mines <number>', words.solve.mines, wholeNumber(0, LONGEST_SIDE ** 2))
    .option('--whole', words.solve.whole)
    .option('--json', words.solve.json)
    .action(async (file: string, options: SolveOptions) => {
      await (await import('../commands/solve.ts')).solve(file, options);
    });

  withHelp(program.command('read'), words.read)
    .argument('<image>', words.read.file)
    .option('--json', words.read.json)
    .action(async (file: string, options: ReadOptions) => {
      await (await import('../commands/read.ts')).read(file, options);
    });

  withHelp(program.command('clicks'), clicksWords)
    .argument('<file>', clicksWords.file)
    .option('--json', clicksWords.json)
    .action(async (file: string, options: ClicksOptions) => {
      await (await import('../commands/clicks.ts')).clicks(file, options);
    });

  withHelp(program.command('generate'), words.generate)
    .argument('[level]', words.level)
    .option('--rule <rule>', RULE_HELP, DEFAULT_RULE)
    .addOption(gradeOption())
    .option('--start <cell>', words.generate.start)
    .option('--count <number>', words.generate.count, wholeNumber(1, MOST_GAMES), 1)
    .option('--seed <text>', words.generate.seed)
    .option('--json', words.generate.json)
    .action(async (level: string | undefined, options: GenerateOptions) => {
      await (await import('../commands/generate.ts')).generate(level, options);
    });

  withHelp(program.command('puzzle'), words.puzzle)
    .option('--tier <number>', words.puzzle.tier, `${USUAL_TIER}`)
    .option('--size <size>', words.puzzle.size, parseSize)
    .option('--count <number>', words.puzzle.count, wholeNumber(1, MOST_GAMES), 1)
    .option('--seed <text>', words.puzzle.seed)
    .option('--json', words.puzzle.json)
    .action(async (options: PuzzleOptions) => {
      await (await import('../commands/puzzle.ts')).puzzle(options);
    });
}

function parseSize(text: string): Size {
  const match = /^(\d{1,4})\s*[x×]\s*(\d{1,4})$/i.exec(text.normalize('NFKC').trim());
  if (!match) throw new InvalidArgumentError(words.puzzle.badSize);
  return { width: Number(match[1]), height: Number(match[2]) };
}
