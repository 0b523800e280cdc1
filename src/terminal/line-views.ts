import type { Status } from '../engine/board.ts';
import { positionRows } from '../formats/position-text.ts';
import { labelledBoard } from './labelled-board.ts';
import type { Turn } from './line-game.ts';

const HEADLINES: Record<Status, string> = {
  ready: 'Ready',
  playing: 'Playing',
  won: 'You win',
  lost: 'Game over',
};

export function jsonView({ game, error, note, hint }: Turn): string {
  const { status, minesLeft, position } = game;
  return `${JSON.stringify({ status, minesLeft, rows: positionRows(position), error, note, hint })}\n`;
}

/** It holds no time, so that the same moves always print the same text. */
export function plainView({ game, error, note, hint }: Turn): string {
  const lines = labelledBoard(game.position);
  lines.push(`${HEADLINES[game.status]}. Mines left: ${game.minesLeft}`);
  if (hint) lines.push(...hint.steps.map(({ text }) => text), hint.text);
  if (note) lines.push(note.includes('\n') ? note : `Note: ${note}`);
  if (error) lines.push(`Error: ${error}`);
  return `${lines.join('\n')}\n\n`;
}

/** For a person at a keyboard: the plain view, then what to type or how long the game took. */
export function promptingView(turn: Turn): string {
  const { game } = turn;
  const leave = 'Ctrl+C leaves.';
  let advice = '';
  if (game.isOver) advice = `Time: ${(game.elapsed() / 1000).toFixed(2)} s. ${leave}\n`;
  else if (game.status === 'ready') advice = `Type open C3, flag A1, chord B2 or help. ${leave}\n`;
  return `${plainView(turn)}${advice}> `;
}
