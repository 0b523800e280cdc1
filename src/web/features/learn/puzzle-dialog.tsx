import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Marking, Puzzle } from '../../../coach/lessons/puzzle.ts';
import { type Slide, slidesOf } from '../../../coach/stages.ts';
import { type Cell, cellAt, cellName } from '../../../engine/grid.ts';
import { isOpen, type Position, Tile } from '../../../engine/position.ts';
import { percent } from '../../../play/percent.ts';
import type { Lights } from '../../../play/view.ts';
import { inBackground } from '../../shell/notices.ts';
import { Button } from '../../shell/widgets/controls.tsx';
import { Dialog } from '../../shell/widgets/dialog.tsx';
import { useLifetime } from '../../shell/widgets/hooks.ts';
import { area as areaOf, language } from '../../shell/words.ts';
import { ask } from '../../solver/ask.ts';
import { SmallBoard, type Wish, Workbench } from './workbench.tsx';

const words = areaOf('learn');

interface Props<Each extends Puzzle> {
  readonly title: string;
  /** Gives the next puzzle, or nothing if there are no more. */
  readonly next: (signal: AbortSignal) => Promise<Each | undefined>;
  readonly onRight: (puzzle: Each) => void;
  readonly onLeave: () => void;
  /** What to say under the question, and under the explanation. */
  readonly aside: (puzzle: Each, isAnswered: boolean) => ComponentChildren;
  readonly tally?: string;
  /** Where to look, on a board too large to search. */
  readonly area?: (puzzle: Each) => Lights['area'];
}

interface Round<Each> {
  readonly puzzle: Each;
  /** With the flags that the player has added, as notes. */
  readonly position: Position;
  readonly answered?: {
    readonly verdict: string;
    readonly isRight: boolean;
    readonly slides: Slide[];
  };
  readonly slide: number;
  /** After a pick that was true but not the one: what to say, and the clues to look at. */
  readonly nudge?: Slide;
}

/** Sets one puzzle after another, and explains each answer a sentence at a time. */
export function PuzzleDialog<Each extends Puzzle>(props: Props<Each>): VNode {
  const { title, next, onRight, onLeave, aside, tally, area } = props;
  const said = words.value;
  const signal = useLifetime();
  const [round, setRound] = useState<Round<Each> | 'loading' | 'none'>('loading');
  const isBusy = useRef(false);
  const oneAtATime = (work: () => Promise<void>): void => {
    if (isBusy.current) return;
    isBusy.current = true;
    void inBackground(work()).then(() => (isBusy.current = false));
  };
  const setNext = (): void =>
    oneAtATime(async () => {
      const puzzle = await next(signal);
      setRound(puzzle ? { puzzle, position: puzzle.position, slide: 0 } : 'none');
    });
  useEffect(setNext, []);
  const leave = <Button onClick={onLeave}>{said.lessons}</Button>;
  if (typeof round === 'string') {
    return (
      <Dialog title={title} wide buttons={leave}>
        <p aria-live="polite">{said[round]}</p>
      </Dialog>
    );
  }

  const { puzzle, position, answered, slide } = round;
  const answer = (chosen?: Cell): void =>
    oneAtATime(async () => {
      const marking = await ask('markAnswer', [puzzle, chosen, language.peek()], signal);
      if (!marking) return;
      if (chosen && marking.isBeside) {
        const text = said.beside({ cell: cellName(chosen) });
        return setRound({
          ...round,
          nudge: { text, lights: { clues: marking.steps.at(-1)?.clues } },
        });
      }
      if (marking.isRight) onRight(puzzle);
      const told = tell(puzzle, chosen, marking);
      setRound({ puzzle, position: puzzle.position, slide: 0, answered: told });
    });
  const play = (index: number, wish: Wish): void => {
    if (answered || isOpen(puzzle.position.tiles[index])) return;
    // The player's own flag may be the mistake, and so can be picked.
    if (puzzle.position.tiles[index] === Tile.Flag)
      return puzzle.isExact ? answer(cellAt(position, index)) : undefined;
    const isNoted = position.tiles[index] === Tile.Flag;
    if (wish === 'mark' && puzzle.asks !== 'mine') {
      const tiles = position.tiles.slice();
      tiles[index] = isNoted ? Tile.Covered : Tile.Flag;
      setRound({ ...round, position: { ...position, tiles } });
    } else if (!isNoted) answer(cellAt(position, index));
  };

  const shown = answered?.slides[slide] ?? round.nudge;
  const lights = shown?.lights ?? { area: area?.(puzzle) };
  const turnTo = (to: number): (() => void) | undefined =>
    answered?.slides[to] && ((): void => setRound({ ...round, slide: to }));
  const readOn = turnTo(slide + 1);
  const mustRead = readOn && !answered?.isRight;
  const verdict = slide === 0 || answered?.isRight ? answered?.verdict : said.shown;
  const heading = verdict ?? said.asks[puzzle.asks];
  const minesLeft = position.mines - position.tiles.filter((tile) => tile === Tile.Flag).length;
  const buttons = (
    <>
      {leave}
      {answered?.isRight ? (
        <Button onClick={readOn}>{slide === 0 ? said.why : said.next}</Button>
      ) : (
        <Button onClick={turnTo(slide - 1)}>{said.back}</Button>
      )}
      <Button
        class="onward"
        data-step={answered ? (mustRead ? 'read' : 'next') : 'show'}
        onClick={answered ? (mustRead ? readOn : setNext) : (): void => answer()}
      >
        {answered ? (mustRead ? said.next : said.nextPuzzle) : said.showMe}
      </Button>
    </>
  );
  return (
    <Dialog
      kind="exercise"
      title={title}
      wide
      buttons={buttons}
      onSubmit={(): void => answered && (mustRead ? readOn() : setNext())}
    >
      <Workbench
        note={[said.minesLeft({ count: minesLeft }), tally].filter(Boolean).join(' · ')}
        board={<SmallBoard position={position} lights={lights} onPlay={play} />}
      >
        <p>
          <strong>{heading}</strong>
          {shown?.text ?? (lights.area && said.inArea)}
        </p>
        {aside(puzzle, answered !== undefined)}
      </Workbench>
    </Dialog>
  );
}

function tell(
  { asks, answer }: Puzzle,
  chosen: Cell | undefined,
  marking: Marking,
): Round<Puzzle>['answered'] {
  const { isRight, mineChance, answerChance, steps } = marking;
  const said = words.value;
  const about = (cell: Cell, chance: number): string =>
    chance % 1 === 0
      ? said.is({ cell: cellName(cell), isMine: chance === 1 })
      : said.risks({ cell: cellName(cell), chance: percent(chance) });
  const best =
    asks === 'guess'
      ? said.bestGuess({ cell: cellName(answer), chance: percent(answerChance) })
      : about(answer, answerChance);
  const slides = [
    ...(chosen ? [{ text: about(chosen, mineChance), lights: { move: chosen } }] : []),
    ...slidesOf(steps),
    ...(isRight ? [] : [{ text: best, lights: { move: answer } }]),
  ];
  return { isRight, slides, verdict: isRight ? said.right : chosen ? said.wrong : said.shown };
}
