import { boardOf, readAny } from '../../formats/read-any.ts';
import { checkFileSize } from '../../formats/text.ts';
import { notify } from '../notices/notices.ts';
import { startShared } from '../share/start-shared.ts';
import { describeError } from '../text/text.ts';

export async function openFile(file: File): Promise<void> {
  try {
    checkFileSize(file.size);
    const opened = readAny(new Uint8Array(await file.arrayBuffer()), file.name);
    // A board goes whole, as a challenge's file brings a grade and a ghost with it.
    startShared(opened.kind === 'board' ? opened : boardOf(opened));
  } catch (error) {
    notify({
      topic: 'badInput',
      message: (words) => words.badFile(file.name, describeError(error)),
    });
  }
}
