#!/usr/bin/env node
import { VERSION } from './version.ts';

const args = process.argv.slice(2);

// Tools ask for the version often, and the answer need not wait for the parser to load.
if (args[0] === '--version') {
  process.stdout.on('error', () => {}).write(`${VERSION}\n`);
} else {
  const { runProgram } = await import('./program.ts');
  await runProgram(args);
}
