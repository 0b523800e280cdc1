import { Bot, type BotRun } from '../../play/bot.ts';
import type { Range } from './batch-queue.ts';

/** Whether our bot wins each game of a range. */
export default function playRange({ first, games, ...run }: BotRun & Range): boolean[] {
  const bot = new Bot(run);
  return Array.from({ length: games }, (_, played) => bot.play(first + played).won);
}
