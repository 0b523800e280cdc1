import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { area } from '../words.ts';
import { Button } from './controls.tsx';
import './copy-box.css';

const words = area('share');

interface Props {
  readonly label: string;
  readonly content: { readonly url: string } | { readonly text: string };
  /** More buttons. */
  readonly children?: ComponentChildren;
}

/** Text to pass on: by the clipboard, the system's share sheet, or failing those by hand. */
export function CopyBox({ label, content, children }: Props): VNode {
  const said = words.value;
  const value = 'url' in content ? content.url : content.text;
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'copyByHand' | undefined>(undefined);

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(value);
      setOutcome('copied');
    } catch {
      // Over plain HTTP there is no `navigator.clipboard`, but the old command still works.
      field.current?.focus();
      field.current?.select();
      setOutcome(document.execCommand('copy') ? 'copied' : 'copyByHand');
    }
  };

  const send = (): Promise<void> =>
    navigator.share(content).catch(async (error: unknown) => {
      const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!wasCancelled) await copy();
    });

  return (
    <div class="copy-box">
      <textarea
        ref={field}
        readOnly
        aria-label={label}
        rows={value.split('\n').length}
        value={value}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <Button onClick={() => void copy()}>{said.copy}</Button>
      {'share' in navigator && <Button onClick={() => void send()}>{said.send}</Button>}
      {children}
      <span role="alert">{outcome && said[outcome]}</span>
    </div>
  );
}
