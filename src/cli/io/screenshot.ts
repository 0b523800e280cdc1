import { decodeImage } from '../../formats/image.ts';
import type { Reading } from '../../vision/read.ts';

/** The decoder and the reader are large, and load only for a picture. */
export async function readScreenshotFile(bytes: Uint8Array): Promise<Reading> {
  const { default: sharp } = await import('sharp');
  const { data, info } = await decodeImage(bytes, () =>
    sharp(bytes, { autoOrient: true, failOn: 'error' })
      .flatten({ background: 'white' })
      .toColourspace('srgb')
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true }),
  );
  const { readScreenshot } = await import('../../vision/read.ts');
  return readScreenshot({ width: info.width, height: info.height, data });
}
