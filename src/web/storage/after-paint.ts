const FRAME_MS = 17;

/** For work that a move causes but does not show, so that it never delays the move's pixels. */
export function afterPaint(): Promise<unknown> {
  // A background task also gives way to the next input. Safari has none.
  return 'scheduler' in globalThis
    ? scheduler.postTask(() => undefined, { priority: 'background', delay: FRAME_MS })
    : new Promise((resolve) => setTimeout(resolve, FRAME_MS));
}
