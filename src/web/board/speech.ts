import { effect, signal, untracked } from '@preact/signals-core';
import { Sprite } from '../../board/art/art.ts';
import { cellAt, cellName, indexAt, neighbours, type Size } from '../../engine/grid.ts';
import { isOpen, Tile } from '../../engine/position.ts';
import type { Effect, Game } from '../../play/game.ts';
import { lastEffect, session, shownSeconds } from '../game/current.ts';
import { part } from '../shell/dom.ts';
import { describeLevel, text } from '../shell/words.ts';
import { scene } from './scene.ts';

/** How long a mouse must rest before its last move is told. */
const SETTLE_MS = 500;

const liveRegion = part('[aria-live]');
let settling = 0;
let isMousePlaying = false;

/** More to say of each cell that is not open, by its index. */
export const cellNotes = signal<((index: number) => string) | undefined>(undefined);

/** A new node each time, so that the same words can be said twice running. */
export function say(words: string): void {
  clearTimeout(settling);
  liveRegion.replaceChildren(words);
}

/**
 * A move that `play` makes is told only once the mouse rests. Even unseen words cost a frame, which
 * a quick hand's next click would have to wait behind.
 */
export function byMouse(play: () => void): void {
  isMousePlaying = true;
  try {
    play();
  } finally {
    isMousePlaying = false;
  }
}

function sayOfMove(words: string): void {
  if (!isMousePlaying) return say(words);
  clearTimeout(settling);
  settling = setTimeout(say, SETTLE_MS, words);
}

export function describeSprite(sprite: number): string {
  const words = text.value;
  if (sprite === Sprite.Start) return words.board.startCell;
  if (isOpen(sprite)) return sprite === 0 ? words.board.blank : `${sprite}`;
  return words.board.tiles[sprite - Tile.Covered];
}

export function describeCell(size: Size, index: number, sprite: number): string {
  return `${cellName(cellAt(size, index))}, ${describeSprite(sprite)}`;
}

/** Cells that show the same are named together, covered ones first, as those are what matters. */
export function sayNeighbours(index: number): void {
  const { position } = session.peek().game;
  const names = new Map<number, string[]>();
  for (const cell of neighbours(position, index)) {
    const tile = scene.peek().tileAt(cell);
    names.set(tile, [...(names.get(tile) ?? []), cellName(cellAt(position, cell))]);
  }
  const groups = [...names].toSorted(([a], [b]) => Number(isOpen(a)) - Number(isOpen(b)) || a - b);
  say(groups.map(([tile, cells]) => `${describeSprite(tile)}: ${cells.join(', ')}`).join('. '));
}

export function sayCounters(): void {
  const words = text.peek();
  const seconds = shownSeconds.peek();
  const time = seconds === undefined ? words.untimed : words.board.time({ seconds });
  say(`${words.board.minesLeft({ mines: session.peek().game.minesLeft })}. ${time}`);
}

/** Says what each move did. The end of a game is left to the status line. */
export function announceMoves(): void {
  const first = session.peek();
  effect(() => {
    const happened = lastEffect.value;
    const current = session.value;
    const { game } = current;
    untracked(() => {
      if (happened) sayOfMove(game.isOver ? '' : describeEffect(happened));
      else if (current !== first) say(describeGame(game));
    });
  });
}

function describeGame({ status, position, minesLeft }: Game): string {
  const words = text.value;
  const beginning =
    status === 'ready' ? words.newGame : words.board.minesLeft({ mines: minesLeft });
  return `${beginning}. ${describeLevel(position)}`;
}

function describeEffect({ kind, cell, opened }: Effect): string {
  const words = text.value;
  const { position, minesLeft } = session.value.game;
  if (!cell) return words.board.undone;
  const index = indexAt(position, cell);
  const shows = describeCell(position, index, position.tiles[index]);
  if (kind === 'mark') return `${shows}. ${words.board.minesLeft({ mines: minesLeft })}`;
  return kind === 'open' && opened === 1 ? shows : words.board.opened({ cells: opened });
}
