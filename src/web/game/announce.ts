import { effect, untracked } from '@preact/signals-core';
import { describeEffect } from '../../board/speech.ts';
import type { Game } from '../../play/game.ts';
import { describeLevel, text } from '../shell/words.ts';
import { board } from './board.ts';
import { active, lastEffect, shownSeconds, watchShown } from './current.ts';

/** Tells a screen reader what each move did. The end of a game is left to the status line. */
export function announceMoves(): void {
  const first = active.peek();
  effect(() => {
    const happened = lastEffect.value;
    const current = active.value;
    const { game } = current;
    untracked(() => {
      if (happened) board.say(game.isOver ? '' : describeEffect(text.value.board, game, happened));
      else if (current !== first) board.say(describeGame(game));
    });
  });
}

export function sayCounters(): void {
  const words = text.value;
  const seconds = shownSeconds.value;
  const time = seconds === undefined ? words.untimed : words.board.time({ seconds });
  board.say(`${words.board.minesLeft({ mines: watchShown().minesLeft })}. ${time}`);
}

function describeGame({ status, position, minesLeft: mines }: Game): string {
  const words = text.value;
  const beginning = status === 'ready' ? words.newGame : words.board.minesLeft({ mines });
  return `${beginning}. ${describeLevel(position)}`;
}
