import { Bot, type BotRun } from '../../play/bot.ts';
import type { Range } from './batch-queue.ts';

export default function countWins({ first, games, ...run }: BotRun & Range): number {
  const bot = new Bot(run);
  let wins = 0;
  for (let played = 0; played < games; played++) wins += Number(bot.play(first + played).won);
  return wins;
}
