import type { Command } from 'commander';
import words from '../../locales/compiled/en/cli.ts';
import type { ReplayOptions } from '../commands/replay.ts';
import type { ReportOptions } from '../commands/report.ts';
import type { ReviewOptions } from '../commands/review.ts';
import { withHelp } from './parts.ts';

export function addFileCommands(program: Command): void {
  withHelp(program.command('replay'), words.replay)
    .argument('<files...>', words.replay.files)
    .option('--json', words.replay.json)
    .action(async (files: string[], options: ReplayOptions) => {
      await (await import('../commands/replay.ts')).replay(files, options);
    });

  withHelp(program.command('convert'), words.convert)
    .argument('<in>', words.convert.in)
    .argument('<out>', words.convert.out)
    .option('--to <format>', words.convert.to)
    .action(async (input: string, output: string, { to }: { to?: string }, command: Command) => {
      const { writableFormatOf } = await import('../../formats/any/write-any.ts');
      const format =
        writableFormatOf(to === undefined ? output : `.${to}`) ??
        command.error(words.convert.badFormat({ name: to ?? output }));
      await (await import('../commands/replay.ts')).convert(input, output, format);
    });

  withHelp(program.command('review'), words.review)
    .argument('<file>', words.review.file)
    .option('--json', words.review.json)
    .action(async (file: string, options: ReviewOptions) => {
      await (await import('../commands/review.ts')).review(file, options);
    });

  withHelp(program.command('report'), words.report)
    .argument('<paths...>', words.report.paths)
    .option('--player <name>', words.report.player)
    .option('--json', words.report.json)
    .action(async (paths: string[], options: ReportOptions) => {
      await (await import('../commands/report.ts')).report(paths, options);
    });

  const backup = withHelp(program.command('backup'), words.backup);
  // Commander would only show the help, as it does for an unknown command.
  backup.on('beforeHelp', ({ error }: { error: boolean }) => {
    if (error) backup.error(words.backup.noWay);
  });
  for (const name of ['export', 'import'] as const) {
    withHelp(backup.command(name), words.backup[name])
      .argument('<file>', words.backup[name].file)
      .action(async (file: string) =>
        (await import('../commands/backup.ts'))[`${name}Backup`](file),
      );
  }
}
