import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { LESSONS, type LessonName } from '../../../coach/lessons/course.ts';
import { openDialog } from '../../shell/open-dialog.ts';
import { Dialog } from '../../shell/widgets/dialog.tsx';
import { area } from '../../shell/words.ts';
import { Lesson, tallyOf } from './lesson.tsx';
import { Practice } from './practice.tsx';
import { learning } from './progress.ts';
import { Tutorial } from './tutorial.tsx';

const lessonWords = area('lessons');
const words = area('learn');
const show = (component: () => VNode): void => void (openDialog.value = { component });
const showCourse = (): void => show(Course);
const showLesson = (name: LessonName): void =>
  show(() => <Lesson name={name} onLeave={showCourse} />);

export function Mistakes({ player }: { player?: string }): VNode {
  return <Practice player={player} onLeave={showCourse} onLesson={showLesson} />;
}

export function FirstSteps(): VNode {
  return <Tutorial onLessons={showCourse} />;
}

/** All that there is to learn, and how far the player has come. */
export function Course(): VNode {
  useLayoutEffect(() => void learning.load(), []);
  const said = words.value;
  return (
    <Dialog title={said.lessons} wide>
      <ul class="course">
        <Entry title={said.tutorial} note={said.tutorialNote} run={() => show(FirstSteps)} />
        {LESSONS.map((name, at) => (
          <Entry
            key={name}
            title={`${at + 1}. ${lessonWords.value[name].title}`}
            tally={tallyOf(name)}
            run={() => showLesson(name)}
          />
        ))}
        <Entry
          title={said.practice}
          note={said.practiceNote}
          run={() => show(() => <Mistakes />)}
        />
      </ul>
    </Dialog>
  );
}

interface EntryProps {
  readonly title: string;
  readonly note?: string;
  readonly tally?: string;
  readonly run: () => void;
}

function Entry({ title, note, tally, run }: EntryProps): VNode {
  return (
    <li>
      <button type="button" onClick={run}>
        <span>
          {title}
          {note && <small>{note}</small>}
        </span>
        <span>{tally}</span>
      </button>
    </li>
  );
}
