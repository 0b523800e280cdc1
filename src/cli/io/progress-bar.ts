import { Presets, SingleBar } from 'cli-progress';

/** It goes to standard error, and only if that is a terminal. */
export function progressBar(format: string): SingleBar {
  const options = { format, barsize: 24, etaBuffer: 200, clearOnComplete: true, linewrap: true };
  return new SingleBar(options, Presets.shades_classic);
}
