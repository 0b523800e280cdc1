import type { Face } from './art.ts';
import { circle, type Pen } from './pen.ts';

/** The eyes and the mouth, for a head centred in the face button. */
export function drawFeatures(pen: Pen, face: Face, ink: string): void {
  if (face === 'dead') {
    pen.line(ink, 1, 'M8.8 9.3l2.6 2.6m0-2.6l-2.6 2.6M14.6 9.3l2.6 2.6m0-2.6l-2.6 2.6');
    pen.line(ink, 1, 'M9 17.4q4-4.2 8 0');
  } else if (face === 'cool') {
    pen.fill(ink, 'M7.6 9.4h10.8v2q0 2.2-2.4 2.2t-2.5-2.7h-1q-.1 2.7-2.5 2.7t-2.4-2.2z');
    pen.line(ink, 0.9, 'M8 9.9L4.9 13M18 9.9l3.1 3.1');
    pen.line(ink, 1, 'M9.6 16.2q3.4 3 6.8 0');
  } else {
    const eye = face === 'gape' ? 1.5 : 1.15;
    pen.fill(ink, circle(10.3, 10.7, eye) + circle(15.7, 10.7, eye));
    pen.line(ink, 1, face === 'gape' ? circle(13, 16.5, 2) : 'M9 15.3q4 4.4 8 0');
  }
}
