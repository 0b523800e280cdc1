/** A file, or a folder that was dropped. */
export type Source = File | FileSystemEntry;

export interface Listed {
  readonly name: string;
  readonly read: () => Promise<File>;
}

/** Every file, with folders opened to any depth. What cannot be listed fails when it is read. */
export async function listFiles(sources: readonly Source[]): Promise<Listed[]> {
  return (await Promise.all(sources.map(list))).flat();
}

async function list(source: Source): Promise<Listed[]> {
  const { name } = source;
  if (source instanceof File) return [{ name, read: () => Promise.resolve(source) }];
  if (source.isFile) {
    const entry = source as FileSystemFileEntry;
    return [{ name, read: () => new Promise((resolve, reject) => entry.file(resolve, reject)) }];
  }
  try {
    const entries = await entriesOf(source as FileSystemDirectoryEntry);
    return await listFiles(entries.filter((entry) => !entry.name.startsWith('.')));
  } catch (error) {
    return [{ name, read: () => Promise.reject(error) }];
  }
}

/** A reader gives a folder's entries a hundred at a time. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) => {
      reader.readEntries(resolve, reject);
    });
    if (more.length === 0) return entries;
    entries.push(...more);
  }
}
