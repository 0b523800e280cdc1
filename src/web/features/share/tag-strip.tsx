import { effect, untracked } from '@preact/signals';
import { parseDailyTag } from '../../../play/daily.ts';
import { session } from '../../game/current.ts';
import type { Session } from '../../game/session.ts';
import { showStrip } from '../../shell/widgets/strip.tsx';
import { DailyStrip } from '../daily/daily-strip.tsx';
import { findGhost, RACE_TAG } from './ghosts.ts';
import { RaceStrip } from './race-strip.tsx';

let stop: (() => void) | undefined;

/** The first game with a tag calls this, which from then on follows every game. */
export function showTagStrips(): void {
  stop ??= effect(() => {
    const shown = session.value;
    const { tag } = shown.circumstances.peek();
    const left = new AbortController();
    if (tag) untracked(() => void showTagStrip(shown, tag, left.signal));
    return () => left.abort();
  });
}

async function showTagStrip(shown: Session, tag: string, left: AbortSignal): Promise<void> {
  const daily = parseDailyTag(tag);
  const ghost = tag.startsWith(RACE_TAG) ? await findGhost(tag) : undefined;
  const strip = daily ? (
    <DailyStrip daily={daily} />
  ) : (
    ghost && <RaceStrip racer={shown} ghost={ghost} />
  );
  if (strip && !left.aborted) left.addEventListener('abort', showStrip(strip));
}
