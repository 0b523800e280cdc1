import { effect } from '@preact/signals-core';
import { create, onPress } from '../../../board/dom.ts';
import { watchSession } from '../../game/current.ts';
import { cameByLink, isFirstVisit } from '../../game/visit.ts';
import { bindText, part } from '../../shell/dom.ts';
import { StoredValue } from '../../shell/stored-value.ts';
import { area } from '../../shell/words.ts';
import { learnCommands } from './commands.ts';
import './offer.css';

const extras = area('extras');

/** Kept until the first move, since a first visit may only be to install the game. */
const offerStands = new StoredValue('localStorage', 'newcomer');

/** A link in the status line, whose size is fixed. It goes for good with the first move. */
export function offerTutorial(): void {
  if (!isFirstVisit && offerStands.read() === undefined) return;
  const link = create('button', { type: 'button', class: 'link offer' });
  const line = part('.status-line');
  const withdraw = (): void => {
    link.remove();
    line.classList.remove('has-offer');
    offerStands.write(undefined);
  };
  offerStands.write('');
  bindText(link, () => extras.value.offerTutorial);
  onPress(link, () => {
    withdraw();
    void learnCommands.tutorial.run();
  });
  // Whoever follows a link has come for its game.
  if (!cameByLink) line.append(link);
  line.classList.toggle('has-offer', !cameByLink);
  effect(() => {
    if (watchSession().game.status !== 'ready') withdraw();
  });
}
