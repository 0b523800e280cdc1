import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { COMMAND } from './processes.mjs';

export { COMMAND };

export interface Outcome {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Starts `surefoot`, and stops it when the test ends. */
export function startSurefoot(
  args: readonly string[],
  { command = COMMAND, env = process.env } = {},
): ChildProcessWithoutNullStreams {
  const child = spawn(process.execPath, [command, ...args], { env });
  // A command that refuses its input exits before it has read it all.
  child.stdin.on('error', () => {});
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  return child;
}

export async function outcomeOf(child: ChildProcessWithoutNullStreams): Promise<Outcome> {
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status: child.exitCode, stdout, stderr };
}

export function surefoot(
  args: readonly string[],
  input: string | Uint8Array = '',
): Promise<Outcome> {
  const child = startSurefoot(args);
  child.stdin.end(input);
  return outcomeOf(child);
}

/** Waits for `surefoot web` to print its address. */
export async function addressOf(server: ChildProcessWithoutNullStreams): Promise<URL> {
  let printed = '';
  for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
    printed += String(chunk);
    const address = /(http:\S+)\s/.exec(printed);
    if (address) return new URL(address[1]);
  }
  throw new Error(`the server printed no address: ${await text(server.stderr)}`);
}

/** An empty folder that lasts until the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'surefoot-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchFile(content: string | Uint8Array): string {
  const path = join(scratchFolder(), 'board.txt');
  writeFileSync(path, content);
  return path;
}

export function jsonLines(stdout: string) {
  const lines = stdout.trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line));
}
