import { cycle } from '../data/rows';
import type { Style } from '../data/tables';
import { Dice } from '../media/dice';
import { ARRANGEMENTS } from './arrangements';
import type { Drum, Instrument } from './instruments';

export const PIECE_LENGTH_S = 48;

const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];
const OCTAVE = MAJOR_SCALE.length;
const STEPS_PER_BAR = 8;

export interface Note {
  voice: Instrument | Drum;
  pitch: number;
  atS: number;
  heldS: number;
  loudness: number;
}

const strokesOf = (pattern: string) =>
  [...pattern.matchAll(/[x\d]-*/g)].map((match) => ({
    symbol: match[0].charAt(0),
    step: match.index,
    steps: match[0].length,
  }));

type Stroke = ReturnType<typeof strokesOf>[number];

/** Four bars of wandering scale degrees that end on a long note, to be repeated over the chords. */
function inventTune(dice: Dice, rhythms: string[]) {
  const opening = dice.pick(rhythms);
  let degree = dice.between(2, 5);
  return [opening, dice.pick(rhythms), opening, 'x-----..'].map((rhythm) =>
    strokesOf(rhythm).map((stroke) => {
      const move = dice.pick([-2, -1, -1, 1, 1, 2]);
      degree += degree + move < 0 || degree + move > 8 ? -move : move;
      return { ...stroke, degree };
    }),
  );
}

/** Notes that are stressed or held belong to the chord; the others may pass between. */
function fitToChord(note: Stroke & { degree: number }, root: number): number {
  const inChord = (degree: number) => [0, 2, 4].includes((degree - root + 2 * OCTAVE) % OCTAVE);
  if (note.steps === 1 && note.step % 4 !== 0) return note.degree;
  return [note.degree, note.degree - 1, note.degree + 1].find(inChord) ?? note.degree;
}

/** The same seed always gives the same key, tempo, chords and tunes. */
export function compose(style: Style, seed: number): Note[] {
  const dice = new Dice(seed);
  const plan = ARRANGEMENTS[style];
  const tonic = dice.between(55, 62);
  const stepS = 30 / (plan.beatsPerMinute + dice.between(-6, 6));
  const progression = dice.pick(plan.progressions);
  const [verse, chorus] = [inventTune(dice, plan.rhythms), inventTune(dice, plan.rhythms)];
  const chordShape = plan.sevenths ? [0, 2, 4, 6] : [0, 2, 4];
  const pitchOf = (degree: number) =>
    tonic + 12 * Math.floor(degree / OCTAVE) + cycle(MAJOR_SCALE, degree + 3 * OCTAVE);

  const notes: Note[] = [];
  for (let bar = 0; bar * STEPS_PER_BAR * stepS < PIECE_LENGTH_S; bar++) {
    const root = cycle(progression, bar);
    const add = (voice: Note['voice'], stroke: Stroke, degree: number, loudness: number) =>
      notes.push({
        voice,
        pitch: pitchOf(degree),
        atS: (bar * STEPS_PER_BAR + stroke.step + (stroke.step % 2) * plan.swing) * stepS,
        heldS: stroke.steps * stepS,
        loudness: loudness * (0.85 + dice.fraction() * 0.15),
      });
    const tonesOf = ({ symbol }: Stroke) =>
      symbol === 'x' ? chordShape : [cycle(chordShape, Number(symbol))];

    for (const stroke of strokesOf(plan.chords)) {
      const loudness = stroke.symbol === 'x' ? 0.2 : 0.32;
      // Folding every chord into one octave keeps the movement between chords small.
      for (const tone of tonesOf(stroke)) {
        add(plan.accompaniment, stroke, ((root + tone + 2) % OCTAVE) - 2, loudness);
      }
    }
    for (const stroke of strokesOf(plan.bass)) {
      for (const tone of tonesOf(stroke)) {
        add('bass', stroke, ((root + tone + 4) % OCTAVE) - 4 - OCTAVE, 0.45);
      }
    }
    for (const drum of ['kick', 'snare', 'hat'] as const) {
      for (const stroke of strokesOf(plan.drums[drum] ?? '')) add(drum, stroke, 0, 0.6);
    }
    const tune = cycle([verse, verse, chorus], Math.floor(bar / verse.length));
    for (const note of cycle(tune, bar)) add(plan.lead, note, fitToChord(note, root) + OCTAVE, 0.5);
  }
  return notes;
}
