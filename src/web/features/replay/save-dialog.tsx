import type { FunctionComponent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { WRITABLE_FORMATS, type WritableFormat, writeAs } from '../../../formats/any/write-any.ts';
import type { Recording } from '../../../play/recording.ts';
import { closeDialog } from '../../shell/open-dialog.ts';
import { Dialog } from '../../shell/widgets/dialog.tsx';
import { saveFile } from '../../shell/widgets/save-file.ts';
import { area, describeError } from '../../shell/words.ts';

const words = area('replay');

export function saveDialogFor(recording: Recording): FunctionComponent {
  return () => <SaveDialog recording={recording} />;
}

function SaveDialog({ recording }: { recording: Recording }): VNode {
  const said = words.value;
  const [problem, setProblem] = useState('');
  const save = (format: WritableFormat): void => {
    const { width, height, mines } = recording.setup.level;
    try {
      const content = new Blob([new Uint8Array(writeAs(format, recording))]);
      saveFile(`surefoot-${width}x${height}-${mines}.${format}`, content);
      closeDialog();
    } catch (error) {
      setProblem(describeError(error));
    }
  };
  return (
    <Dialog title={said.saveTitle}>
      {WRITABLE_FORMATS.map((format) => (
        <div key={format} class="field save-format">
          <span id={`about-${format}`}>{said.formats[format]}</span>
          <button
            type="button"
            class="button"
            aria-describedby={`about-${format}`}
            onClick={() => save(format)}
          >
            {format.toUpperCase()}
          </button>
        </div>
      ))}
      <p>
        <small>{said.notRanked}</small>
      </p>
      <p class="problem" role="alert">
        {problem}
      </p>
    </Dialog>
  );
}
