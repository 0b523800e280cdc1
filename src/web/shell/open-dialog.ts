import { signal } from '@preact/signals-core';
import type { FunctionComponent } from 'preact';
import { inBackground } from './notices.ts';
import { withWords } from './words.ts';

export const openDialog = signal<FunctionComponent | undefined>(undefined);

/** Each dialog's code and words load when it is first asked for. */
export function showDialog(loading: Promise<FunctionComponent>): void {
  void inBackground(withWords(loading)).then((dialog) => (openDialog.value = dialog));
}

export function closeDialog(): void {
  openDialog.value = undefined;
}
