import type { Command } from 'commander';
import words from '../../locales/compiled/en/cli.ts';
import type { ReplayOptions } from '../commands/replay.ts';
import type { ReviewOptions } from '../commands/review.ts';
import { examples } from './parts.ts';

export function addFileCommands(program: Command): void {
  program
    .command('replay')
    .description(words.replay.about)
    .argument('<files...>', words.replay.files)
    .option('--json', words.replay.json)
    .addHelpText('after', examples('surefoot replay game.avf', 'surefoot replay replays/ --json'))
    .action(async (files: string[], options: ReplayOptions) => {
      await (await import('../commands/replay.ts')).replay(files, options);
    });

  program
    .command('convert')
    .description(words.convert.about)
    .argument('<in>', words.convert.in)
    .argument('<out>', words.convert.out)
    .option('--to <format>', words.convert.to)
    .addHelpText(
      'after',
      examples('surefoot convert game.avf game.evf', 'surefoot convert game.rmv - --to txt'),
    )
    .action(async (input: string, output: string, { to }: { to?: string }, command: Command) => {
      const { writableFormatOf } = await import('../../formats/any/write-any.ts');
      const format =
        writableFormatOf(to === undefined ? output : `.${to}`) ??
        command.error(words.convert.badFormat({ name: to ?? output }));
      await (await import('../commands/replay.ts')).convert(input, output, format);
    });

  program
    .command('review')
    .description(words.review.about)
    .argument('<file>', words.review.file)
    .option('--json', words.review.json)
    .addHelpText('after', examples('surefoot review game.avf', 'surefoot review game.evf --json'))
    .action(async (file: string, options: ReviewOptions) => {
      await (await import('../commands/review.ts')).review(file, options);
    });

  const backup = program
    .command('backup')
    .description(words.backup.about)
    .addHelpText(
      'after',
      examples('surefoot backup export games.surefoot', 'surefoot backup import games.surefoot'),
    );
  // Commander would only show the help, as it does for an unknown command.
  backup.on('beforeHelp', ({ error }: { error: boolean }) => {
    if (error) backup.error(words.backup.noWay);
  });
  for (const name of ['export', 'import'] as const) {
    backup
      .command(name)
      .description(words.backup[name].about)
      .argument('<file>', words.backup[name].file)
      .addHelpText('after', examples(`surefoot backup ${name} games.surefoot`))
      .action(async (file: string) =>
        (await import('../commands/backup.ts'))[`${name}Backup`](file),
      );
  }
}
