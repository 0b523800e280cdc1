import { causeOf } from '../terminal/cause.ts';
import { reportFailure } from './failure.ts';

/** A reader that has had enough, such as `head`, is no failure. A full disk is. */
export function endQuietlyWhenOutputCloses(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') reportFailure(`cannot write the output: ${causeOf(error)}`);
    process.exit();
  });
}

/** Resolves when there is room for more, so that a slow reader cannot make output pile up. */
export async function print(output: string | Uint8Array): Promise<void> {
  if (process.stdout.write(output)) return;
  await new Promise((resolve) => process.stdout.once('drain', resolve));
}
