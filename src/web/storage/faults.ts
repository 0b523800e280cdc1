import { notify, warnOnce, withdraw } from '../shell/notices.ts';
import { translated } from '../shell/words.ts';

const cannotMigrate = translated(
  'Your saved data could not be updated for this version of Surefoot, and is left as it was. You can play, but nothing is saved.',
  { zh: '已保存的数据无法升级到这个版本的 Surefoot，已保持原样。可以照常游戏，但无法保存。' },
);

export class MigrationError extends Error {}

let toldOfMigration = false;
let failing = false;

/** Tells the player why the database cannot be used. */
export function tellOfFault(error: unknown): void {
  if (error instanceof MigrationError) {
    if (!toldOfMigration) notify({ topic: 'cannotMigrate', message: () => cannotMigrate.value });
    toldOfMigration = true;
  } else if (error instanceof Error && error.name === 'VersionError') {
    warnOnce('newerData');
  } else {
    failing = true;
    warnOnce('cannotSave');
  }
}

/** Only a write shows that the fault has passed: full storage can still be read. */
export function tellOfWrite(): void {
  if (failing) withdraw('cannotSave');
  failing = false;
}
