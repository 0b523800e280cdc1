import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isOpen } from '../../../engine/position.ts';
import { describeCell } from '../../board/speech.ts';
import { fingerUsed } from '../../shell/media.ts';
import { area } from '../../shell/words.ts';
import { describeCellChance } from '../chances/describe.ts';
import { caret, draft } from './draft.ts';
import { mountEasel } from './easel-view.ts';
import { findings } from './findings.ts';

const words = area('analysis');

/** The board that is painted on. */
export function Easel(): VNode {
  const said = words.value;
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (place.current ? mountEasel(place.current) : undefined), []);
  return (
    <>
      <div class="easel" ref={place} />
      <p>
        <small id="easel-help">{fingerUsed.value ? said.byTouch : said.byKeys}</small>
      </p>
      <CaretSpeech />
    </>
  );
}

function CaretSpeech(): VNode {
  const index = caret.value;
  const tile = draft.value.tiles[index];
  const advice = findings.value.at(0)?.advice;
  const chance = advice && !isOpen(tile) ? `, ${describeCellChance(advice, index)}` : '';
  return (
    <p class="unseen" role="status">
      {describeCell(draft.value, index, tile) + chance}
    </p>
  );
}
