/** Shows the system's file picker. It must be called from a click or a key press. */
export function pickFile(accept: string, use: (file: File) => unknown): void {
  showPicker({ accept }, ([file]) => use(file));
}

/** The same, for any number of files of any kind. */
export function pickFiles(use: (files: File[]) => unknown): void {
  showPicker({ multiple: true }, use);
}

function showPicker(
  options: { accept?: string; multiple?: boolean },
  use: (files: File[]) => unknown,
): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' }, options);
  input.addEventListener('change', () => {
    if (input.files?.length) use([...input.files]);
  });
  input.click();
}
