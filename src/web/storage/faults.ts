import { warnOnce, withdraw } from '../shell/notices.ts';

export class MigrationError extends Error {}

let failing = false;

/** Tells the player why the database cannot be used. */
export function tellOfFault(error: unknown): void {
  if (error instanceof MigrationError) {
    warnOnce('cannotMigrate');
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
