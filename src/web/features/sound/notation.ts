import type { Instrument, Note } from './synth.ts';

const SEMITONES_FROM_C = 'C.D.EF.G.A.B';
const A4 = { hertz: 440, semitonesFromC0: 57 };

/** The frequency of a pitch such as `C4` (middle C) or `Bb3`. */
function hertzOf(pitch: string): number {
  const inOctave = SEMITONES_FROM_C.indexOf(pitch[0]) - Number(pitch[1] === 'b');
  const semitones = 12 * Number(pitch.at(-1)) + inOctave;
  return A4.hertz * 2 ** ((semitones - A4.semitonesFromC0) / 12);
}

/** Reads equal steps, such as `C5 - E5 .`: a pitch starts a note, `-` holds it and `.` is a rest. */
export function readPhrase(phrase: string, instrument: Instrument, stepSeconds: number): Note[] {
  const steps = phrase.trim().split(/\s+/);
  return steps.flatMap((pitch, step) => {
    if (pitch === '-' || pitch === '.') return [];
    let length = 1;
    while (steps[step + length] === '-') length++;
    const [at, seconds] = [step * stepSeconds, length * stepSeconds];
    return { instrument, hertz: hertzOf(pitch), at, seconds, strength: 1 };
  });
}
