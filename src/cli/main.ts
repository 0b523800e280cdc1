#!/usr/bin/env node

// What a command takes is in usage/. What it does is in commands/, and loads only when it runs.

import { createRequire } from 'node:module';
import { Command } from 'commander';
import words from '../locales/compiled/en/cli.ts';
import { exitWhenOutputCloses, reportFailure } from './io/output.ts';
import { addFileCommands } from './usage/files.ts';
import { withHelp } from './usage/parts.ts';
import { addPlayingCommands } from './usage/playing.ts';
import { addSolvingCommands } from './usage/solving.ts';

const PROGRAM_FLAGS = ['-h', '--help', '-V', '--version'];

const { version } = createRequire(import.meta.url)('../../../package.json') as { version: string };
const args = process.argv.slice(2);
// Commander's own default command would take a mistyped command for an argument of `web`.
const isWeb = args.length === 0 || (args[0].startsWith('-') && !PROGRAM_FLAGS.includes(args[0]));

exitWhenOutputCloses();
const program = withHelp(new Command('surefoot'), words)
  .version(version)
  .exitOverride()
  // Errors are thrown, and printed in one place.
  .configureOutput({ writeErr: () => {} });
addPlayingCommands(program);
addSolvingCommands(program);
addFileCommands(program);
await program.parseAsync(isWeb ? ['web', ...args] : args, { from: 'user' }).catch(reportFailure);
