import { effect, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { view } from '../../board/camera.ts';
import { scene } from '../../board/scene.ts';
import { cellNotes, say } from '../../board/speech.ts';
import { session } from '../../game/current.ts';
import { canvasPart, context2d, create } from '../../shell/dom.ts';
import { art, wantedLook } from '../../shell/look.ts';
import { Strip, showStrip } from '../../shell/widgets/strip.tsx';
import { area } from '../../shell/words.ts';
import { ChancePainter } from './chance-painter.ts';
import { chances, followChances, inPlay } from './chances.ts';
import { describeAdvice, describeCellChance } from './describe.ts';

const words = area('chances');

export const chancesShown = signal(false);

let endings: (() => void)[] = [];

export function toggleChances(): void {
  chancesShown.value = !chancesShown.value;
  for (const end of endings) end();
  endings = chancesShown.value
    ? [followChances(toggleChances), paintChances(), speakChances(), showStrip(<ChancesStrip />)]
    : [];
  if (!chancesShown.value) say(words.value.hidden);
}

/** For a replay that says in its own words what they are. Gives the way to take them off again. */
export function overlayChances(): () => void {
  const stops = [followChances(() => {}, session.peek()), paintChances()];
  return () => {
    for (const stop of stops) stop();
  };
}

function paintChances(): () => void {
  const canvas = create('canvas', { class: 'chances', 'aria-hidden': true });
  const painter = new ChancePainter(context2d(canvas));
  canvasPart('.frame').after(canvas);
  let request = 0;
  const paint = (): void => {
    request = 0;
    painter.paint(view.peek(), scene.peek(), chances.peek(), wantedLook.peek() === 'forced');
  };
  const stop = effect(() => {
    void [view.value, scene.value, chances.value, art.value];
    request ||= requestAnimationFrame(paint);
  });
  return () => {
    stop();
    cancelAnimationFrame(request);
    canvas.remove();
  };
}

/** Only the first answer is announced. After that, it would talk over what each move did. */
function speakChances(): () => void {
  let announced = false;
  return effect(() => {
    const advice = chances.value;
    if (!advice) return undefined;
    cellNotes.value = (index) => describeCellChance(advice, index);
    if (!announced) say(describeAdvice(advice, session.peek().game));
    announced = true;
    return () => (cellNotes.value = undefined);
  });
}

function ChancesStrip(): VNode {
  const { title, hide, working, idle } = words.value;
  const advice = chances.value;
  const waiting = inPlay.value ? working : idle;
  return (
    <Strip label={title} endLabel={hide} onEnd={toggleChances}>
      <p>{advice ? describeAdvice(advice, session.value.game) : waiting}</p>
    </Strip>
  );
}
