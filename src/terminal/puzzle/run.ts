import type { PuzzleId } from '../../dealer/puzzles/tiers.ts';
import { abilitiesOf } from '../screen/abilities.ts';
import { Screen } from '../screen/screen.ts';
import { Storage } from '../store/storage.ts';
import { PuzzleControls } from './controls.ts';
import { PuzzleModel } from './model.ts';

/** Plays puzzles until the process ends. With nothing `wanted`, it goes on with the last unfinished one. */
export function runPuzzles(wanted: Partial<PuzzleId>): void {
  const abilities = abilitiesOf(process.stdout);
  const model = new PuzzleModel(new Storage(), wanted, abilities.language);
  const controls = new PuzzleControls(model, abilities);
  const screen = new Screen(controls);
  controls.screen = screen;
  screen.start();
  setInterval(() => screen.refresh(), 250).unref();
}
