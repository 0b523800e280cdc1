import { learningSchema, mergeLearning, NOTHING_LEARNT } from '../../../formats/learning.ts';
import { MergedStore } from '../../shell/merged-store.ts';

export const learning = new MergedStore('learning', learningSchema, NOTHING_LEARNT, mergeLearning);
