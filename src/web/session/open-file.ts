import { parseLayout } from '../../formats/layout-text.ts';
import { checkFileSize, decodeText } from '../../formats/text.ts';
import { notify } from '../notices/notices.ts';
import { describeError } from '../text/text.ts';
import { startPractice } from './commands.ts';

export async function openFile(file: File): Promise<void> {
  try {
    checkFileSize(file.size);
    startPractice({ layout: parseLayout(decodeText(new Uint8Array(await file.arrayBuffer()))) });
  } catch (error) {
    notify({
      topic: 'badInput',
      message: (words) => words.badFile(file.name, describeError(error)),
    });
  }
}
