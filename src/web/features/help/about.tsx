import type { VNode } from 'preact';
import { version } from '../../../../package.json';
import { Dialog } from '../../shell/widgets/dialog.tsx';
import { area } from '../../shell/words.ts';

const words = area('help');

export function About(): VNode {
  return (
    <Dialog title={words.value.about.title}>
      <h3>Surefoot {version}</h3>
      {words.value.about.lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Dialog>
  );
}
