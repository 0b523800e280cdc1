import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import * as v from 'valibot';
import { recordFromJson, recordToJson } from '../../formats/backup/records.ts';
import { type StoredGame, type Summary, setupSchema } from '../../formats/stored-game.ts';
import { countRecords, type Records, recordsKey } from '../../play/records.ts';
import type { Setup } from '../../play/setup.ts';
import { type Fault, jsonFilesIn, readJson, writeJson } from './json-files.ts';
import { releaseLock, takeLock } from './lock.ts';

/** What the next new game will be. */
export type Choice = Pick<Setup, 'level' | 'rule' | 'grade' | 'clock'>;

const { level, rule, grade, clock } = setupSchema.entries;
const choiceSchema = v.object({ level, rule, grade, clock });

export function userFolder(): string {
  return process.env.SUREFOOT_DATA || envPaths('surefoot', { suffix: '' }).data;
}

/**
 * The terminal's games, one file each. Nothing is kept that two games would both have to write:
 * records are counted from the games when they are wanted.
 */
export class Store {
  readonly #folder: string;
  readonly #onFault: (fault: Fault) => void;

  constructor(folder: string, onFault: (fault: Fault) => void) {
    this.#folder = folder;
    this.#onFault = onFault;
  }

  write(game: StoredGame): void {
    const [playing, ended] = this.#pathsOf(game.summary);
    const goesOn = game.summary.resumableAt !== undefined;
    writeJson(goesOn ? playing : ended, recordToJson({ kind: 'game', ...game }));
    rmSync(goesOn ? ended : playing, { force: true });
  }

  /** This store's copy of a game, if it has one. */
  find(summary: Summary): StoredGame | undefined {
    const [playing, ended] = this.#pathsOf(summary);
    return this.#read(ended) ?? this.#read(playing);
  }

  /** Every game; or, far sooner, at least every one of a level and rule. */
  *gamesLike(of?: Pick<Setup, 'level' | 'rule'>): Generator<StoredGame> {
    for (const folder of [join('ended', of ? folderFor(of) : ''), 'playing']) {
      for (const path of jsonFilesIn(join(this.#folder, folder))) {
        const game = this.#read(path);
        if (game) yield game;
      }
    }
  }

  records(of: Pick<Setup, 'level' | 'rule'>): Records | undefined {
    const results = Array.from(this.gamesLike(of), ({ summary }) => summary.result);
    return countRecords(results).get(recordsKey(of));
  }

  /** The last game left unfinished that no running game holds. It is locked for the caller. */
  takeUnfinished(wanted: (summary: Summary) => boolean = () => true): StoredGame | undefined {
    const games = jsonFilesIn(join(this.#folder, 'playing')).flatMap(
      (path) => this.#read(path) ?? [],
    );
    const latestFirst = games.toSorted(
      (a, b) => (b.summary.resumableAt ?? 0) - (a.summary.resumableAt ?? 0),
    );
    return latestFirst.find(({ summary }) => wanted(summary) && this.lock(summary.id));
  }

  lock(id: string): boolean {
    return takeLock(this.#lockOf(id));
  }

  unlock(id: string): void {
    releaseLock(this.#lockOf(id));
  }

  readChoice(onFault = this.#onFault): Choice | undefined {
    return readJson(this.#choicePath, (json) => v.parse(choiceSchema, json), onFault);
  }

  writeChoice(choice: Choice): void {
    let isNewer = false;
    this.readChoice((fault) => (isNewer = fault === 'newer'));
    if (!isNewer) writeJson(this.#choicePath, choice);
  }

  get #choicePath(): string {
    return join(this.#folder, 'settings.json');
  }

  #read(path: string): StoredGame | undefined {
    return readJson(path, gameOf, this.#onFault);
  }

  #pathsOf({ id, result }: Summary): [playing: string, ended: string] {
    const name = `${fileNameOf(id)}.json`;
    return [
      join(this.#folder, 'playing', name),
      join(this.#folder, 'ended', folderFor(result), name),
    ];
  }

  #lockOf(id: string): string {
    return join(this.#folder, 'playing', `${fileNameOf(id)}.json`);
  }
}

function gameOf(json: object): StoredGame {
  const record = recordFromJson({ ...json, kind: 'game' });
  if (record.kind !== 'game') throw new TypeError('Not a game');
  return record;
}

/** An id from a backup can be any text, and must not be able to name a path. */
function fileNameOf(id: string): string {
  return createHash('sha256').update(id).digest('hex').slice(0, 32);
}

function folderFor(of: Pick<Setup, 'level' | 'rule'>): string {
  return recordsKey(of).replace(/[/ ]/g, '-');
}
