import type { VNode } from 'preact';
import { LONGEST_NAME } from '../../../rooms/limits.ts';
import { words } from './describe.ts';
import { ownName } from './identity.ts';
import './rooms.css';

/** The name is kept for later rooms too. */
export function NameField(): VNode {
  return (
    <label class="field room-name">
      <span>{words.value.yourName}</span>
      <input
        type="text"
        maxLength={LONGEST_NAME}
        autocomplete="nickname"
        defaultValue={ownName.read() ?? ''}
        onInput={({ currentTarget }) => ownName.write(currentTarget.value)}
      />
    </label>
  );
}
