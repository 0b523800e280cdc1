import {
  mergePuzzles,
  NO_PUZZLES,
  puzzleProgressSchema,
} from '../../../formats/puzzle-progress.ts';
import { MergedStore } from '../../shell/merged-store.ts';

export const puzzleProgress = new MergedStore(
  'puzzles',
  puzzleProgressSchema,
  NO_PUZZLES,
  mergePuzzles,
);
