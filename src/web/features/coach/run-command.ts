import { inBackground } from '../../shell/notices.ts';
import { withWords } from '../../shell/words.ts';
import type * as Commands from './commands.ts';

/** All that the first load knows of the coach. */
export function runCoachCommand(name: keyof typeof Commands): void {
  void inBackground(withWords(import('./commands.ts')).then((commands) => commands[name]()));
}
