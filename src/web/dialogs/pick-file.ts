/** Shows the system's file picker. It must be called from a click or a key press. */
export function pickFile(accept: string, use: (file: File) => unknown): void {
  const input = document.createElement('input');
  input.type = 'file';
  input.accept = accept;
  input.addEventListener('change', () => {
    const file = input.files?.item(0);
    if (file) use(file);
  });
  input.click();
}
