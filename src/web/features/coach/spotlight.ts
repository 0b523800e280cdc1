import { effect, type ReadonlySignal, untracked } from '@preact/signals-core';
import { labelsOverlay } from '../../../board/overlays/labels.ts';
import { lightsOverlay } from '../../../board/overlays/lights.ts';
import type { Lights } from '../../../play/view.ts';
import { board } from '../../game/board.ts';

/** Names the board's columns and rows, and lights it, until the function that this gives is called. */
export function showSpotlight(lights: ReadonlySignal<Lights | undefined>): () => void {
  const labels = board.addOverlay(labelsOverlay());
  const lamp = board.addOverlay(lightsOverlay());
  const stop = effect(() => {
    const lit = lights.value;
    untracked(() => lamp.show(lit));
  });
  return () => {
    stop();
    lamp.remove();
    labels.remove();
  };
}
