import { untracked, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Position } from '../../../engine/position.ts';
import { markAssisted, watchShown } from '../../game/current.ts';
import { closeDialog } from '../../shell/open-dialog.ts';
import { stopAll } from '../../shell/watch.ts';
import { Problem } from '../../shell/widgets/controls.tsx';
import { Dialog } from '../../shell/widgets/dialog.tsx';
import { SlidePanel } from '../../shell/widgets/slide-panel.tsx';
import { area } from '../../shell/words.ts';
import { draft, load } from './draft.ts';
import { Exchange, loadPasted } from './exchange.tsx';
import { finding, findings, followDraft, reached } from './findings.ts';
import { PositionEditor } from './position-editor.tsx';
import { LevelFields, Palette } from './tools.tsx';
import './analysis.css';

const chanceWords = area('chances');
const words = area('analysis');

/** Opens on `position`, or else on the game's. */
export function AnalysisDialog({ position }: { position?: Position }): VNode {
  useMemo(() => load(position ?? untracked(watchShown).position), [position]);
  // Paused or not, a game in play is helped by this.
  useLayoutEffect(() => void (position ?? markAssisted()), [position]);
  const body = useRef<HTMLDivElement>(null);
  const problem = useSignal('');

  // Pasting works wherever the focus is, and does not reach the game behind.
  const paste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData('text');
    if (!pasted) return;
    event.stopPropagation();
    if (event.target instanceof Element && event.target.matches('textarea, [type=number]')) return;
    problem.value = loadPasted(pasted);
  };

  useLayoutEffect(() => {
    // The dialog starts in the first number, which on a phone would bring up the keyboard.
    body.current
      ?.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')
      ?.focus({ preventScroll: true });
    body.current?.parentElement?.scrollTo(0, 0);
    addEventListener('paste', paste, true);
    return stopAll(
      followDraft(),
      draft.subscribe(() => (problem.value = '')),
      () => removeEventListener('paste', paste, true),
    );
  }, []);

  return (
    <Dialog
      title={words.value.title}
      buttons={<Findings />}
      onSubmit={readOn}
      wide
      kind="analysis-dialog"
    >
      <div class="analysis" ref={body}>
        <LevelFields onProblem={(said) => (problem.value = said)} />
        <Problem>{problem}</Problem>
        <Palette />
        <PositionEditor />
        <Exchange />
      </div>
    </Dialog>
  );
}

function readOn(): void {
  reached.value = (reached.value + 1) % Math.max(1, findings.value.length);
}

function Findings(): VNode {
  const said = words.value;
  const at = reached.value;
  const onward = at < findings.value.length - 1 ? said.more : said.chances;
  return (
    <SlidePanel
      label={said.findings}
      sentence={finding.value?.text ?? chanceWords.value.working}
      onBack={at > 0 ? () => reached.value-- : undefined}
      nextLabel={at === 0 ? said.why : onward}
      onNext={findings.value.length > 1 ? readOn : undefined}
      onClose={closeDialog}
    />
  );
}
