import { readdir } from 'node:fs/promises';
import { join } from 'node:path';

const byName = new Intl.Collator('en', { numeric: true }).compare;

/**
 * A folder's files, to any depth and without hidden ones. Any other path is given back, and so is a
 * folder that cannot be listed: reading it will name the cause.
 */
export async function filesAt(path: string): Promise<string[]> {
  if (path === '-') return [path];
  const entries = await readdir(path, { withFileTypes: true }).catch(() => undefined);
  if (!entries) return [path];
  const lists = await Promise.all(
    entries
      .filter(({ name }) => !name.startsWith('.'))
      .toSorted((a, b) => byName(a.name, b.name))
      .map(async (entry) => {
        const inner = join(path, entry.name);
        if (entry.isDirectory()) return filesAt(inner);
        // A link is taken for a file, since one to a folder could lead in a circle.
        return entry.isFile() || entry.isSymbolicLink() ? [inner] : [];
      }),
  );
  return lists.flat();
}
