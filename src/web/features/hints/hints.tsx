import { computed, effect, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { reasoningStages, type Stage, stagesOf } from '../../../coach/stages.ts';
import { type Cell, cellAt, cellName, indexAt } from '../../../engine/grid.ts';
import { isOpen, Tile } from '../../../engine/position.ts';
import { cursor, placeCursor } from '../../board/cursor.ts';
import { covered } from '../../game/commands.ts';
import { act, isOver, lastEffect, session } from '../../game/current.ts';
import { pausedByPlayer } from '../../game/pause.ts';
import { inBackground } from '../../shell/notices.ts';
import { SlidePanel } from '../../shell/widgets/slide-panel.tsx';
import { showStrip } from '../../shell/widgets/strip.tsx';
import { area, language, text } from '../../shell/words.ts';
import { ask } from '../../solver/ask.ts';
import { markAssisted } from '../coach/advice.ts';
import { showSpotlight } from '../coach/spotlight.ts';

const words = area('hints');

/** Undefined while there is no hint for the board as it stands. */
const stages = signal<readonly Stage[] | undefined>(undefined);
const reached = signal(0);
const asking = signal<AbortController | undefined>(undefined);
const stage = computed(() => stages.value?.[reached.value]);

let close: (() => void) | undefined;

/** The one button: asks for a hint, or for more of it, and in the end makes its move. */
export function nextHint(): void {
  const now = stage.peek();
  if (asking.peek()) return;
  if (!now || now.next === 'hint') request(findHint);
  else if (now.next === 'play' && now.lights.move) play(now.lights.move);
  else reached.value++;
}

/** Proves the cell under the cursor, which after a click or a tap is the last one touched. */
export function explainCell(): void {
  request(findProof);
}

function request(find: (signal: AbortSignal) => Promise<Stage[] | undefined>): void {
  pausedByPlayer.value = false;
  close ??= openPanel();
  forget();
  const controller = new AbortController();
  asking.value = controller;
  void inBackground(find(controller.signal)).then((found) => {
    if (controller.signal.aborted) return;
    asking.value = undefined;
    stages.value = found;
  });
}

async function findHint(stale: AbortSignal): Promise<Stage[] | undefined> {
  const { game } = session.peek();
  const { position, start, setup } = game;
  if (!game.isOver) markAssisted(session.peek());
  const options = {
    near: cellAt(position, cursor.peek()),
    language: language.peek(),
    rule: setup.rule,
  };
  const isKnownStart = game.status === 'ready' && start;
  const hint = await ask('hint', [position, { ...options, ...(isKnownStart && { start }) }], stale);
  return hint && stagesOf(hint, position, options.language);
}

async function findProof(stale: AbortSignal): Promise<Stage[] | undefined> {
  const { game } = session.peek();
  const { position } = game;
  const only = (said: string): Stage[] => [{ text: said, lights: {}, next: 'hint' }];
  if (isOpen(position.tiles[cursor.peek()])) return only(words.value.pickCell);
  if (!game.isOver) markAssisted(session.peek());
  const cell = cellAt(position, cursor.peek());
  const steps = await ask('explain', [position, cell, { language: language.peek() }], stale);
  if (!steps) return only(words.value.notCertain({ cell: cellName(cell) }));
  return reasoningStages(steps).map((each, at, all) =>
    at < all.length - 1 ? each : { ...each, next: 'hint' },
  );
}

function play(cell: Cell): void {
  const { position } = session.peek().game;
  const index = indexAt(position, cell);
  placeCursor(index);
  if (position.tiles[index] === Tile.Flag) act({ kind: 'mark', ...cell });
  act({ kind: 'open', ...cell });
}

function forget(): void {
  asking.peek()?.abort();
  asking.value = stages.value = undefined;
  reached.value = 0;
}

/** It stays through the game, so that the board does not jump between one hint and the next. */
function openPanel(): () => void {
  const helped = session.peek();
  let wasOver = helped.game.isOver;
  const stops = [
    showStrip(<HintPanel />),
    showSpotlight(computed(() => stage.value?.lights)),
    effect(() => {
      void [lastEffect.value, language.value];
      forget();
    }),
    effect(() => {
      const hasJustEnded = isOver.value && !wasOver && !helped.behind;
      wasOver = isOver.value;
      if (session.value !== helped || hasJustEnded) close?.();
    }),
  ];
  return () => {
    close = undefined;
    forget();
    for (const stop of stops) stop();
  };
}

function HintPanel(): VNode {
  const { title, thinking, idle, next } = words.value;
  const sentence = stage.value?.text ?? (asking.value ? thinking : idle);
  return (
    <SlidePanel
      label={title}
      sentence={covered.value ? text.value.paused : sentence}
      onBack={reached.value > 0 ? () => reached.value-- : undefined}
      nextLabel={next[stage.value?.next ?? 'hint']}
      onNext={nextHint}
      onClose={() => close?.()}
    />
  );
}
