import { createNoise, type Instrument, playNote, playShaped, readPhrase } from './synth.ts';

export type SoundEffect =
  'tick' | 'open' | 'ripple' | 'flood' | 'torrent' | 'flag' | 'unflag' | 'explosion' | 'win';

/** An attack scheduled for this very moment would be partly past, and so would click. */
const LEAD_IN_SECONDS = 0.01;

const TAP: Instrument = {
  partials: { 1: 1, 2: 0.25 },
  level: 0.1,
  attack: 0.003,
  decay: 0.018,
  release: 0.012,
};

const TICK: Instrument = { ...TAP, level: 0.07, attack: 0.002, decay: 0.008 };

const CHIME: Instrument = { ...TAP, level: 0.2, attack: 0.005, decay: 0.35, release: 0.15 };

// The pitches are in the key of the built-in music.
const PHRASES = {
  tick: readPhrase('C6', TICK, 0.02),
  open: readPhrase('F5', TAP, 0.03),
  ripple: readPhrase('F5 A5 C6', TAP, 0.04),
  flood: readPhrase('F5 G5 A5 C6 D6', TAP, 0.04),
  torrent: readPhrase('C5 D5 F5 G5 A5 C6 D6 F6', TAP, 0.045),
  flag: readPhrase('G5 D6', TAP, 0.03),
  unflag: readPhrase('G5 C5', TAP, 0.03),
  win: readPhrase('C5 F5 G5 A5 - F5 C6 - - - -', CHIME, 0.085),
};

export function playEffect(output: AudioNode, effect: SoundEffect): void {
  if (effect === 'explosion') return playExplosion(output);
  const start = output.context.currentTime + LEAD_IN_SECONDS;
  for (const note of PHRASES[effect]) playNote(output, note, start);
}

/** A burst of noise that grows duller, over a falling thump. */
function playExplosion(output: AudioNode): void {
  const { context } = output;
  const blast = new AudioBufferSourceNode(context, {
    buffer: createNoise(context, 0.5),
    loop: true,
  });
  const muffler = new BiquadFilterNode(context, { type: 'lowpass', frequency: 2200 });
  const thump = new OscillatorNode(context, { frequency: 120 });
  const start = context.currentTime + LEAD_IN_SECONDS;
  muffler.frequency.setTargetAtTime(160, start, 0.15);
  muffler.connect(output);
  thump.frequency.setTargetAtTime(40, start, 0.1);
  playShaped(blast, muffler, { level: 0.42, attack: 0.005, decay: 0.3, release: 0.12 }, start, 0.7);
  playShaped(thump, output, { level: 0.2, attack: 0.005, decay: 0.2, release: 0.1 }, start, 0.4);
}
