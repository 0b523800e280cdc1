import { type KnownGrid, type Reading, readScreenshot } from '../../vision/read.ts';
import { serve } from './serve.ts';

/** The screenshot reader is large and seldom wanted, so it has a worker of its own. */
const vision = {
  read(picture: ImageBitmap, grid?: KnownGrid): Reading {
    const { width, height } = picture;
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('No canvas');
    context.fillStyle = 'white';
    context.fillRect(0, 0, width, height);
    context.drawImage(picture, 0, 0);
    return readScreenshot(context.getImageData(0, 0, width, height), grid);
  },
};

export type Vision = typeof vision;

serve(vision);
