import { computed, effect, type ReadonlySignal, signal } from '@preact/signals-core';
import { DIGITS, FACES, type Face } from '../../board/art/art.ts';
import { counterDigits } from '../../play/clock.ts';
import { runCommand } from '../shell/commands.ts';
import { bindAttributes, canvasPart, onPress, part } from '../shell/dom.ts';
import { pictureOn } from '../shell/draw-picture.ts';
import { art } from '../shell/look.ts';
import { text } from '../shell/words.ts';
import { pressing, unit } from './board.ts';
import { shownSeconds, status, watchShown } from './current.ts';

const faceHeld = signal(false);

const face = computed((): Face => {
  if (faceHeld.value) return 'pressed';
  if (status.value === 'won') return 'cool';
  if (status.value === 'lost') return 'dead';
  return pressing.value ? 'gape' : 'smile';
});

export function mountHeader(): void {
  const minesLeft = computed(() => watchShown().minesLeft);
  mountCounter('mines', minesLeft, (mines) => text.value.board.minesLeft({ mines }));
  mountCounter('time', shownSeconds, (seconds) => text.value.board.time({ seconds }));
  mountFace();
}

function mountCounter(
  name: string,
  count: ReadonlySignal<number | undefined>,
  describe: (value: number) => string,
): void {
  const selector = `[data-counter=${name}]`;
  const canvas = canvasPart(selector);
  bindAttributes(part(selector), () => ({
    'aria-label': count.value === undefined ? text.value.untimed : describe(count.value),
    'data-digits': counterDigits(count.value),
  }));
  const picture = computed(() => pictureOn(canvas, DIGITS, art.value.digit, unit.value));
  effect(() => picture.value([counterDigits(count.value).split('')]));
}

function mountFace(): void {
  const button = part('.face');
  const canvas = canvasPart('.face');
  bindAttributes(button, () => ({ 'aria-label': text.value.newGame, 'data-face': face.value }));
  const picture = computed(() => pictureOn(canvas, FACES, art.value.face, unit.value));
  effect(() => picture.value([[face.value]]));
  onPress(button, () => void runCommand('new'));

  // It rises when the pointer slips off, and sinks again when the same press comes back.
  let pressed = false;
  button.addEventListener('pointerdown', (event) => (faceHeld.value = pressed = !event.button));
  button.addEventListener('pointerenter', () => (faceHeld.value = pressed));
  button.addEventListener('pointerleave', () => (faceHeld.value = false));
  for (const type of ['pointerup', 'pointercancel']) {
    addEventListener(type, () => (faceHeld.value = pressed = false));
  }
}
