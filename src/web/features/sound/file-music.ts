/** Recordings are mastered far louder than the built-in loop, and the effects need headroom. */
const FILE_LEVEL = 0.4;

const PROBE_TIMEOUT_MS = 3000;

/** Loops a player's own file. A media element streams it, so its length costs no memory. */
export class FileMusic {
  readonly #element: HTMLAudioElement;
  readonly #trim: GainNode;
  readonly #onError: () => void;

  constructor(context: AudioContext, output: AudioNode, file: Blob, onError: () => void) {
    this.#onError = onError;
    this.#element = openFile(file);
    this.#element.loop = true;
    this.#element.addEventListener('error', onError);
    // iOS ignores a media element's own volume, but not a gain node's.
    this.#trim = new GainNode(context, { gain: FILE_LEVEL });
    context.createMediaElementSource(this.#element).connect(this.#trim).connect(output);
  }

  play(): void {
    // A bad file is reported by the error event, and a refusal to autoplay ends at the next gesture.
    if (this.#element.paused) this.#element.play().catch(() => undefined);
  }

  pause(): void {
    this.#element.pause();
  }

  close(): void {
    this.#element.removeEventListener('error', this.#onError);
    this.#trim.disconnect();
    closeFile(this.#element);
  }
}

/** Whether the browser takes a file for audio. Only its header is read. */
export function canPlay(file: Blob): Promise<boolean> {
  const element = openFile(file);
  return new Promise<boolean>((resolve) => {
    element.addEventListener('loadedmetadata', () => resolve(element.duration > 0));
    element.addEventListener('error', () => resolve(false));
    // Some phones load nothing until it is played. A bad file will still be found out then.
    window.setTimeout(() => resolve(true), PROBE_TIMEOUT_MS);
  }).finally(() => closeFile(element));
}

function openFile(file: Blob): HTMLAudioElement {
  const element = new Audio();
  element.preload = 'metadata';
  element.src = URL.createObjectURL(file);
  return element;
}

function closeFile(element: HTMLAudioElement): void {
  const address = element.src;
  // Loading with no source is what makes an element let go of its file and its decoder.
  element.removeAttribute('src');
  element.load();
  URL.revokeObjectURL(address);
}
