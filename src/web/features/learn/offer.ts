import { effect } from '@preact/signals-core';
import { session, status } from '../../game/current.ts';
import { bindText, create, onPress, part } from '../../shell/dom.ts';
import { showDialog } from '../../shell/open-dialog.ts';
import { text } from '../../shell/words.ts';
import { cameByLink, offerStands } from './newcomer.ts';
import './offer.css';

/** A link in the status line, whose size is fixed. It goes for good with the first move. */
export function offerTutorial(): void {
  const link = create('button', { type: 'button', class: 'offer' });
  const withdraw = (): void => {
    link.remove();
    offerStands.write(undefined);
  };
  offerStands.write('');
  bindText(link, () => text.value.offerTutorial);
  onPress(link, () => {
    withdraw();
    showDialog(import('./course.tsx').then((module) => module.FirstSteps));
  });
  // Whoever follows a link has come for its game.
  if (!cameByLink) part('.status-line').append(link);
  effect(() => {
    if (status.value !== 'ready' && !session.value.behind) withdraw();
  });
}
