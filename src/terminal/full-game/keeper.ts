import { dailyBoard } from '../../dealer/daily.ts';
import type { Summary } from '../../formats/stored-game.ts';
import { firstAttempts, formatDailyTag } from '../../play/daily.ts';
import { localDay } from '../../play/days.ts';
import { type Records, setsRecord } from '../../play/records.ts';
import type { Fault } from '../store/json-files.ts';
import { type Choice, Store, userFolder } from '../store/store.ts';
import { Sitting } from './sitting.ts';

/** Stands between the game and the disk. Whatever goes wrong there, the game plays on. */
export class Keeper {
  /** The last thing that went wrong, for the player to be told. */
  trouble: Fault | Error | undefined;
  readonly folder = userFolder();
  readonly #store = new Store(this.folder, (fault) => (this.trouble = fault));
  readonly #locked = new Set<string>();

  get choice(): Choice | undefined {
    return this.#attempt(() => this.#store.readChoice());
  }

  remember(choice: Choice): void {
    this.#attempt(() => this.#store.writeChoice(choice));
  }

  records(of: Choice): Records | undefined {
    return this.#attempt(() => this.#store.records(of));
  }

  resume(wanted?: (summary: Summary) => boolean): Sitting | undefined {
    const stored = this.#attempt(() => this.#store.takeUnfinished(wanted));
    if (stored) this.#locked.add(stored.summary.id);
    return stored && Sitting.resume(stored);
  }

  /** Today's board: the attempt under way, the first attempt, or else practice. */
  daily(): Sitting {
    const today = localDay(new Date());
    const tag = formatDailyTag(today, today);
    const { layout, start, grade } = dailyBoard(today);
    const setup = { layout, start, grade, rule: 'no-guess' } as const;
    const games =
      this.#attempt(() => [...this.#store.gamesLike({ level: layout, rule: setup.rule })]) ?? [];
    const tagged = games.map(({ summary }) => ({ ...summary, tag: summary.circumstances.tag }));
    const isFirst = !firstAttempts(tagged).has(today);
    return (
      this.resume(({ circumstances }) => circumstances.tag === tag) ??
      Sitting.begin(setup, { practice: true, ...(isFirst && { tag }) })
    );
  }

  take({ id }: Sitting): void {
    if (!this.#locked.has(id)) this.#attempt(() => this.#store.lock(id));
    this.#locked.add(id);
  }

  /** Tells whether the game has just ended with a record. A board that was only looked at is not stored. */
  save(sitting: Sitting, closed = false): boolean {
    if (sitting.game.log.length === 0 || !sitting.game.layout) return false;
    const isFirstEnd = sitting.game.isOver && !sitting.hasEndedBefore;
    const stored = sitting.toStored(closed);
    const { result } = stored.summary;
    const isRecord =
      isFirstEnd &&
      setsRecord(undefined, result) &&
      setsRecord(this.records(sitting.game.setup), result);
    // A disk that was full may have room again.
    if (this.trouble instanceof Error) this.trouble = undefined;
    this.#attempt(() => this.#store.write(stored));
    return isRecord;
  }

  /** For a new game: one that was under way is abandoned. */
  leave(sitting: Sitting): void {
    const { game } = sitting;
    if (!game.isOver && game.clicks.left > 0 && game.layout) sitting.note({ abandoned: true });
    this.save(sitting, true);
    this.release(sitting);
  }

  release({ id }: Sitting): void {
    this.#locked.delete(id);
    this.#attempt(() => this.#store.unlock(id));
  }

  #attempt<Value>(work: () => Value): Value | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Error && 'errno' in error)) throw error;
      this.trouble = error;
      return undefined;
    }
  }
}
