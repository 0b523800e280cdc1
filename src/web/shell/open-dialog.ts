import { signal } from '@preact/signals-core';
import type { FunctionComponent } from 'preact';
import { inBackground } from './notices.ts';
import { withWords } from './words.ts';

export const openDialog = signal<FunctionComponent | undefined>(undefined);

/** Each dialog's code and words load when it is first asked for. */
export async function showDialog<Module>(
  loading: Promise<Module>,
  pick: (module: Module) => FunctionComponent,
): Promise<void> {
  const module = await inBackground(withWords(loading));
  if (module) openDialog.value = pick(module);
}

export function closeDialog(): void {
  openDialog.value = undefined;
}
