import { CommanderError } from 'commander';
import { escapeControls } from '../engine/problems.ts';
import { causeOf } from '../terminal/cause.ts';

const BAD_INPUT = 1;
const BAD_USAGE = 2;

/** Prints the cause on one line, and sets the exit status. */
export function reportFailure(error: unknown): void {
  if (!(error instanceof CommanderError)) fail(BAD_INPUT, causeOf(error));
  else if (error.exitCode !== 0) fail(BAD_USAGE, usageCause(error));
}

function usageCause({ code, message }: CommanderError): string {
  if (code === 'commander.help') return 'unknown command: see surefoot --help';
  return message.replace(/^error: /, '').replace('\n(Did you mean', ' (did you mean');
}

function fail(status: number, cause: string): void {
  process.stderr.write(`surefoot: ${escapeControls(cause)}\n`);
  process.exitCode = status;
}
