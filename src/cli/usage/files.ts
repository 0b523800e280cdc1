import type { Command } from 'commander';
import type { ReplayOptions } from '../commands/replay.ts';
import type { ReviewOptions } from '../commands/review.ts';
import { examples } from './parts.ts';

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('read replays and boards, and print their figures')
    .argument('<files...>', 'AVF, RMV, MVF, EVF, RAWVF, MBF, text or a folder; - is standard input')
    .option('--json', 'print one JSON object a file')
    .addHelpText('after', examples('surefoot replay game.avf', 'surefoot replay replays/ --json'))
    .action(async (files: string[], options: ReplayOptions) => {
      const { replay } = await import('../commands/replay.ts');
      await replay(files, options);
    });
}

export function addConvert(program: Command): void {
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
      const { writableFormatOf } = await import('../../formats/any/write-any.ts');
      const format =
        writableFormatOf(to === undefined ? output : `.${to}`) ??
        command.error(
          `cannot write ${to ?? output}: use the extension or --to rawvf, evf, mbf or txt`,
        );
      const { convert } = await import('../commands/convert.ts');
      await convert(input, output, format);
    });
}

export function addReview(program: Command): void {
  program
    .command('review')
    .description('judge a played game: why it was lost, and each guess in it')
    .argument('<file>', 'a replay in any known format; - is standard input')
    .option('--json', 'print one JSON object')
    .addHelpText('after', examples('surefoot review game.avf', 'surefoot review game.evf --json'))
    .action(async (file: string, options: ReviewOptions) => {
      const { review } = await import('../commands/review.ts');
      await review(file, options);
    });
}

export function addBackup(program: Command): void {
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
      .action(async (file: string) => (await import('../commands/backup.ts'))[run](file));
  }
}
