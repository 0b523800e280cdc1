import { columnName, type Size } from '../engine/grid.ts';
import type { Position } from '../engine/position.ts';
import { positionRows } from '../formats/position-text.ts';
import words from '../locales/compiled/en/lines.ts';
import type { Turn } from './line-game.ts';

export function jsonView({ game, error, note, hint, mistake }: Turn): string {
  const { status, minesLeft, position } = game;
  return `${JSON.stringify({ status, minesLeft, rows: positionRows(position), error, note, hint, mistake })}\n`;
}

/** It holds no time, so that the same moves always print the same text. */
export function plainView({ game, error, note, hint, mistake }: Turn): string {
  const lines = labelledBoard(game.position);
  lines.push(words.headline({ status: words.statuses[game.status], mines: game.minesLeft }));
  if (hint) lines.push(...hint.steps.map(({ text }) => text), hint.text);
  if (note) lines.push(note.includes('\n') ? note : words.note({ note }));
  if (mistake) lines.push(...labelledRows(game.position, mistake.layout));
  if (error) lines.push(words.error({ error }));
  return `${lines.join('\n')}\n\n`;
}

/** For a person at a keyboard: the plain view, then what to type or how long the game took. */
export function promptingView(turn: Turn): string {
  const { game } = turn;
  let advice = '';
  if (game.elapsed && (game.status === 'won' || game.status === 'lost'))
    advice = `${words.timePrompt({ seconds: (game.elapsed() / 1000).toFixed(2) })}\n`;
  else if (game.status === 'ready') advice = `${words.firstPrompt}\n`;
  return `${plainView(turn)}${advice}> `;
}

/** A position with column letters and row numbers. `AD` reads downward, so Expert fits 80 columns. */
export function labelledBoard(position: Position): string[] {
  return labelledRows(position, positionRows(position));
}

function labelledRows({ width, height }: Size, rows: readonly string[]): string[] {
  const nameLength = columnName(width - 1).length;
  const names = Array.from({ length: width }, (_, x) => columnName(x).padStart(nameLength));
  const line = (label: string, cells: readonly string[]): string =>
    `${label.padStart(String(height).length)}  ${cells.join(' ')}`;
  const heading = Array.from({ length: nameLength }, (_, at) => names.map((name) => name[at]));
  return [
    ...heading.map((letters) => line('', letters)),
    ...rows.map((row, y) => line(String(y + 1), row.split(''))),
  ];
}
