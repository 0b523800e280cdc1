import { availableParallelism } from 'node:os';
import { formatLevel, NAMED_LEVELS, parseLevel } from '../../engine/level.ts';
import { quote } from '../../engine/quote.ts';
import { parseRule, type Rule } from '../../engine/rule.ts';
import words from '../../locales/compiled/en/cli.ts';
import type { BotRun } from '../../play/bot.ts';
import { randomSeed } from '../../play/setup.ts';
import { type Tally, winInterval } from '../../play/win-rate.ts';
import {
  type ArenaOptions,
  type Comparison,
  describeComparison,
  playArena,
} from '../arena/arena.ts';
import { type Plan, playGames } from '../autoplay/play-games.ts';
import { print } from '../io/output.ts';
import { progressBar } from '../io/progress-bar.ts';

export interface AutoplayOptions extends ArenaOptions {
  readonly rule: string;
  readonly games: number;
  readonly first: number;
  readonly seed?: string;
  readonly jobs?: number;
  readonly json?: boolean;
}

interface Report extends Tally {
  /** Null if the run was stopped before any game was over. */
  readonly winRate: number | null;
  readonly interval: readonly [number, number];
  readonly gamesPerSecond: number;
  readonly level: string;
  readonly rule: Rule;
  readonly seed: string;
  readonly first: number;
  readonly interrupted: boolean;
}

export async function autoplay(name: string | undefined, options: AutoplayOptions): Promise<void> {
  const { games, first, seed = randomSeed(), jobs = availableParallelism() } = options;
  const level = name === undefined ? NAMED_LEVELS.beginner : parseLevel(name);
  const rule = parseRule(options.rule);

  const hasGuest = (options.bot ?? options.botCommand) !== undefined;

  const interruption = new AbortController();
  // Not `once`: under npm, one Ctrl+C arrives twice.
  process.on('SIGINT', () => interruption.abort());
  const bar = progressBar(words.autoplay.progress);
  bar.start(games, 0, { won: '-' });
  const began = performance.now();
  const onProgress = (soFar: Tally): void => {
    if (soFar.games > 0) bar.update(soFar.games, { won: percent(soFar.wins / soFar.games) });
  };
  const plan = { first, games, jobs, stop: interruption.signal, onProgress };
  const run = { level, rule, seed };
  // A guest's bot is in a process group of its own, and has to be stopped from here.
  if (hasGuest)
    for (const signal of ['SIGTERM', 'SIGHUP']) process.on(signal, () => interruption.abort());
  const playing: Promise<Tally | (Tally & Comparison)> = hasGuest
    ? playArena(run, plan, options)
    : playAlone(run, plan);
  const tally = await playing.finally(() => bar.stop());

  const report: Report = {
    ...tally,
    winRate: tally.games > 0 ? tally.wins / tally.games : null,
    interval: winInterval(tally),
    gamesPerSecond: (tally.games * 1000) / (performance.now() - began),
    level: formatLevel(level),
    rule,
    seed,
    first,
    interrupted: tally.games < games,
  };
  const comparison = 'ourWins' in tally ? describeComparison(tally) : undefined;
  await print(`${options.json ? JSON.stringify(report) : describe(report, comparison)}\n`);
}

function playAlone(run: BotRun, plan: Plan): Promise<Tally> {
  return playGames(run, plan, { games: 0, wins: 0 }, (ourWins) => ({
    games: ourWins.length,
    wins: ourWins.filter(Boolean).length,
  }));
}

function describe(report: Report, comparison: string | undefined): string {
  const { games, winRate, interval, gamesPerSecond, seed, first, interrupted } = report;
  if (winRate === null) return words.autoplay.noGames;
  const [low, high] = interval.map(percent);
  const speed = gamesPerSecond.toLocaleString('en', { maximumSignificantDigits: 3 });
  const figures = { winRate: percent(winRate), low, high, speed, last: first + games - 1 };
  const text = words.autoplay.report({ ...report, ...figures, seed: quote(seed) });
  const stopped = interrupted && words.autoplay.stopped({ next: first + games });
  return [text, comparison, stopped].filter(Boolean).join('\n');
}

function percent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}
