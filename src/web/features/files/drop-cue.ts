import { create } from '../../../board/dom.ts';
import { text } from '../../shell/words.ts';
import './drop-cue.css';

const cue = create('div', { class: 'drop-cue' });

/** Says that the page takes what is dragged over it, until the drag leaves or ends. */
export function showDropCue(): void {
  if (cue.isConnected) return;
  cue.replaceChildren(create('p', {}, text.value.dropHere));
  document.body.append(cue);
}

// A drag that only passes from one element to another leaves too, but comes over at once.
for (const type of ['dragleave', 'drop']) addEventListener(type, () => cue.remove());
