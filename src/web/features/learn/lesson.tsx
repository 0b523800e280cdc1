import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ANSWERS_TO_LEARN, type LessonName } from '../../../coach/lessons/course.ts';
import { randomSeed } from '../../../play/setup.ts';
import { Dialog } from '../../shell/widgets/dialog.tsx';
import { PositionPicture } from '../../shell/widgets/position-picture.tsx';
import { ask } from '../../solver/ask.ts';
import { lessonWords, PICTURES } from './lesson-words.ts';
import { addLearning, learning } from './progress.ts';
import { PuzzleDialog } from './puzzle-dialog.tsx';
import { words } from './words.ts';
import { Action } from './workbench.tsx';
import '../help/help.css';

/** The idea in a few lines and a picture, and then its puzzles. */
export function Lesson({ name, onLeave }: { name: LessonName; onLeave: () => void }): VNode {
  const [hasRead, setHasRead] = useState(false);
  const { title, teaching, tip } = lessonWords.value[name];
  const said = words.value;
  if (hasRead) {
    return (
      <PuzzleDialog
        title={title}
        tally={tallyOf(name)}
        next={(signal) => ask('lessonPuzzle', [name, randomSeed()], signal)}
        onRight={() =>
          addLearning(({ solved }) => ({ solved: { [name]: (solved[name] ?? 0) + 1 } }))
        }
        onLeave={onLeave}
        aside={(_, isAnswered) => !isAnswered && <p>{tip}</p>}
      />
    );
  }
  const start = (): void => setHasRead(true);
  const [before, after] = PICTURES[name];
  const buttons = (
    <>
      <Action label={said.lessons} run={onLeave} />
      <Action label={said.tryIt} run={start} isMain />
    </>
  );
  return (
    <Dialog title={title} wide buttons={buttons} onSubmit={start}>
      <div class="help-step lesson">
        <p>{teaching}</p>
        <div role="img" aria-label={tip}>
          <PositionPicture position={before} />↓<PositionPicture position={after} />
        </div>
      </div>
    </Dialog>
  );
}

export function tallyOf(name: LessonName): string {
  const solved = learning.value.solved[name] ?? 0;
  return solved < ANSWERS_TO_LEARN
    ? words.value.solved(solved, ANSWERS_TO_LEARN)
    : words.value.learnt(solved);
}
