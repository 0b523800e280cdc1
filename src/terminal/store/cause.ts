import { getSystemErrorMap } from 'node:util';
import words from '../../locales/compiled/en/lines.ts';

/** An error in plain words: "no such file or directory", not "ENOENT: ..., open '...'". */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno, code } = error as NodeJS.ErrnoException;
  if (code === 'EISDIR') return words.isFolder;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? error.message;
}
