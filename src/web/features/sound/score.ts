// The built-in music: 32 bars in F major, with eight steps to a bar.

export const BEATS_PER_MINUTE = 76;

/** Five pitches each, from the bass up. */
export const CHORDS = {
  Fadd9: 'F2 F3 A3 C4 G4',
  'F/A': 'A2 F3 A3 C4 F4',
  Gm7: 'G2 F3 Bb3 D4 F4',
  Am7: 'A2 E3 A3 C4 G4',
  Bbmaj7: 'Bb2 F3 A3 D4 F4',
  Bbm6: 'Bb2 F3 G3 Db4 F4',
  Csus4: 'C3 F3 G3 C4 F4',
  C: 'C3 E3 G3 C4 E4',
  Dm7: 'D3 F3 A3 C4 F4',
} as const;

export type Bar = readonly [chord: keyof typeof CHORDS, melody: string];

export interface Section {
  /** The accompaniment of each bar. A digit is a pitch of the bar's chord, from 0 for the bass. */
  readonly bass: string;
  readonly harp: string;
  readonly strength: number;
  readonly bars: readonly Bar[];
}

/** Rises in two steps, and comes down to an open end. */
const QUESTION: Section = {
  bass: '0 - - - - - - -',
  harp: '. . 2 - 3 - 4 -',
  strength: 0.85,
  bars: [
    ['Fadd9', 'C5 - - A4 C5 - G5 -'],
    ['Am7', 'E5 - - - - - C5 D5'],
    ['Bbmaj7', 'F5 - - D5 F5 - A5 -'],
    ['Csus4', 'G5 - - - - - . .'],
    ['Dm7', 'A5 - - G5 F5 - D5 -'],
    ['Am7', 'E5 - C5 - - - A4 C5'],
    ['Gm7', 'D5 - - F5 D5 - Bb4 -'],
    ['C', 'C5 - - - G4 - . .'],
  ],
};

/** The same theme, which now climbs to the highest note and closes. */
const ANSWER: Section = {
  bass: '0 - - - - - 0 -',
  harp: '. 1 2 3 4 - 3 -',
  strength: 0.95,
  bars: [
    ['Fadd9', 'C5 - - A4 C5 - G5 -'],
    ['Am7', 'E5 - - G5 E5 - C5 D5'],
    ['Bbmaj7', 'F5 - - D5 F5 G5 A5 -'],
    ['F/A', 'C6 - - - A5 - . .'],
    ['Gm7', 'Bb5 - - A5 G5 - D5 -'],
    ['Csus4', 'F5 - - - G5 - C5 -'],
    ['Fadd9', 'F5 - - - - - - -'],
    ['F/A', '. . . . . . A4 C5'],
  ],
};

/** A new figure in the relative minor, over a flowing harp. */
const BRIDGE: Section = {
  bass: '0 - - - 0 - - -',
  harp: '1 3 2 4 3 2 4 3',
  strength: 1,
  bars: [
    ['Dm7', 'D5 - A5 - - - G5 A5'],
    ['Am7', 'E5 - - - . . A4 C5'],
    ['Bbmaj7', 'D5 - F5 - - - E5 F5'],
    ['Fadd9', 'C5 - - - . . G4 A4'],
    ['Gm7', 'Bb4 - D5 - - - F5 G5'],
    ['Am7', 'A5 - - G5 E5 - C5 -'],
    ['Bbmaj7', 'D5 - F5 - A5 - - -'],
    ['C', 'G5 - - - E5 - D5 -'],
  ],
};

/** The theme once more, shaded by a minor chord. Its last bar leads back to the first. */
const RETURN: Section = {
  bass: '0 - - - - - - -',
  harp: '. 1 3 - 4 - 2 -',
  strength: 0.85,
  bars: [
    ['Fadd9', 'C5 - - A4 C5 - G5 -'],
    ['Am7', 'E5 - - - - - C5 D5'],
    ['Bbmaj7', 'F5 - - D5 F5 - A5 -'],
    ['Bbm6', 'G5 - - - F5 - Db5 -'],
    ['F/A', 'C5 - - F5 C5 - A4 -'],
    ['Gm7', 'Bb4 - D5 - A4 - G4 -'],
    ['Fadd9', 'A4 - - - - - - -'],
    ['Csus4', '. . . . . . . .'],
  ],
};

export const SECTIONS: readonly Section[] = [QUESTION, ANSWER, BRIDGE, RETURN];
