import type { Messages } from '../../locales/languages.ts';
import { simpleStore } from '../../session/simple-store.ts';
import type { GameStore } from '../../session/store.ts';
import { causeOf } from './cause.ts';
import { GameFolder, userFolder } from './game-folder.ts';
import type { Fault } from './json-files.ts';

/** The player's folder. Whatever goes wrong there, the game plays on. */
export class Storage {
  /** The last thing that went wrong, for the player to be told. */
  trouble: Fault | Error | undefined;
  readonly path = userFolder();
  readonly games: GameStore;
  readonly #folder = new GameFolder(this.path, (fault) => (this.trouble = fault));

  constructor() {
    const store = simpleStore(this.#folder, (error) => this.#note(error));
    this.games = {
      ...store,
      write: (write) => {
        // A disk that was full may have room again.
        if (this.trouble instanceof Error) this.trouble = undefined;
        return store.write(write);
      },
    };
  }

  /** Uses the folder, and notes a failure of the disk. */
  attempt<Value>(use: (folder: GameFolder) => Value): Value | undefined {
    try {
      return use(this.#folder);
    } catch (error) {
      return this.#note(error);
    }
  }

  describeTrouble(words: Messages['terminal']): string | undefined {
    const { trouble, path: folder } = this;
    if (trouble instanceof Error) return words.cannotSave({ cause: causeOf(trouble), folder });
    return trouble && (trouble === 'newer' ? words.newerData : words.damaged);
  }

  #note(error: unknown): undefined {
    if (!(error instanceof Error && 'errno' in error)) throw error;
    this.trouble = error;
  }
}
