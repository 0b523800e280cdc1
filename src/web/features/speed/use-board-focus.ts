import { useEffect } from 'preact/hooks';

/** A drill's board comes after its dialog has opened, and the keys must be there at once. */
export function useBoardFocus(loaded: unknown): void {
  useEffect(() => {
    document.querySelector<HTMLElement>('dialog [role=gridcell][tabindex="0"]')?.focus();
  }, [loaded]);
}
