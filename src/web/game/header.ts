import { createHeader } from '../../board/header.ts';
import { runCommand } from '../shell/commands.ts';
import { part } from '../shell/dom.ts';
import { art } from '../shell/look.ts';
import { pixelRatio } from '../shell/media.ts';
import { watch } from '../shell/watch.ts';
import { text } from '../shell/words.ts';
import { pressing, unit } from './board.ts';
import { shownSeconds, watchShown } from './current.ts';

export function mountHeader(): void {
  watch(
    () => ({
      shown: watchShown(),
      seconds: shownSeconds.value,
      pressing: pressing.value,
      art: art.value,
      words: text.value,
      unit: unit.value,
      ratio: pixelRatio.value,
    }),
    createHeader(part('.header'), () => void runCommand('new')),
  );
}
