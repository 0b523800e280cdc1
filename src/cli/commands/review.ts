import { review as reviewGame } from '../../coach/review.ts';
import { readAny } from '../../formats/any/read-any.ts';
import words from '../../locales/compiled/en/cli.ts';
import { describeReview } from '../io/describe-review.ts';
import { readFileAs } from '../io/files.ts';
import { print } from '../io/output.ts';

export interface ReviewOptions {
  readonly json?: boolean;
}

export async function review(file: string, { json }: ReviewOptions): Promise<void> {
  const recording = await readFileAs(file, (bytes) => {
    const opened = readAny(bytes, file);
    if (opened.kind !== 'replay') throw new Error(words.review.noGame(opened));
    return opened.recording;
  });
  const judged = reviewGame(recording);
  await print(`${json ? JSON.stringify(judged) : describeReview(judged)}\n`);
}
