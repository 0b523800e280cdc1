import { positionRows } from '../formats/position-text.ts';
import words from '../locales/compiled/en/lines.ts';
import { labelledBoard } from './labelled-board.ts';
import type { Turn } from './line-game.ts';

export function jsonView({ game, error, note, hint }: Turn): string {
  const { status, minesLeft, position } = game;
  return `${JSON.stringify({ status, minesLeft, rows: positionRows(position), error, note, hint })}\n`;
}

/** It holds no time, so that the same moves always print the same text. */
export function plainView({ game, error, note, hint }: Turn): string {
  const lines = labelledBoard(game.position);
  lines.push(words.headline({ status: words.statuses[game.status], mines: game.minesLeft }));
  if (hint) lines.push(...hint.steps.map(({ text }) => text), hint.text);
  if (note) lines.push(note.includes('\n') ? note : words.note({ note }));
  if (error) lines.push(words.error({ error }));
  return `${lines.join('\n')}\n\n`;
}

/** For a person at a keyboard: the plain view, then what to type or how long the game took. */
export function promptingView(turn: Turn): string {
  const { game } = turn;
  let advice = '';
  if (game.isOver)
    advice = `${words.timePrompt({ seconds: (game.elapsed() / 1000).toFixed(2) })}\n`;
  else if (game.status === 'ready') advice = `${words.firstPrompt}\n`;
  return `${plainView(turn)}${advice}> `;
}
