// What a command takes is in usage/. What it does is in commands/, and loads only when it runs.

import { Command } from 'commander';
import words from '../locales/compiled/en/cli.ts';
import { exitWhenOutputCloses, reportFailure } from './io/output.ts';
import { addBackup, addConvert, addReplay, addReview } from './usage/files.ts';
import { examples } from './usage/parts.ts';
import { addPlay, addWeb } from './usage/playing.ts';
import { addAutoplay, addGenerate, addSolve } from './usage/solving.ts';
import { VERSION } from './version.ts';

const PROGRAM_FLAGS = ['-h', '--help', '-V', '--version'];

export async function runProgram(args: readonly string[]): Promise<void> {
  exitWhenOutputCloses();
  const program = new Command('surefoot')
    .description(words.about)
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
