import type { Style } from '../data/tables';
import type { Drum, Instrument } from './instruments';

/**
 * A pattern is one bar of eighth notes. `x` strikes a drum or the whole chord, a digit plays that
 * note of the chord (0 is the root), `-` holds what came before, and `.` rests.
 */
export interface Arrangement {
  beatsPerMinute: number;
  /** How late the off-beats fall, as a share of an eighth note. */
  swing: number;
  sevenths: boolean;
  /** Chords as degrees of the major scale, from 0. */
  progressions: number[][];
  lead: Instrument;
  rhythms: string[];
  accompaniment: Instrument;
  chords: string;
  bass: string;
  drums: Partial<Record<Drum, string>>;
}

const degrees = (...rows: string[]) => rows.map((row) => [...row].map(Number));

const SONGLIKE = degrees('0453', '0534', '0353', '3045');
const JAZZY = degrees('1405', '0514', '2514', '3210');
const BROODING = degrees('5304', '5434', '5034');

const FLOWING = ['x-x-x--x', 'x--xx-x-', 'x-xxx---', '..xxx-x-'];
const SYNCOPATED = ['.xxx-x--', 'x--x-xx-', '.x-xx-x-', 'xx-x--x-'];
const SPARSE = ['x---x---', 'x-----x-', 'x--x----'];

export const ARRANGEMENTS: Record<Style, Arrangement> = {
  acoustic: {
    beatsPerMinute: 92,
    swing: 0,
    sevenths: false,
    progressions: SONGLIKE,
    lead: 'guitar',
    rhythms: FLOWING,
    accompaniment: 'guitar',
    chords: '02120212',
    bass: '0---2---',
    drums: { hat: '..x...x.' },
  },
  jazz: {
    beatsPerMinute: 112,
    swing: 0.32,
    sevenths: true,
    progressions: JAZZY,
    lead: 'vibraphone',
    rhythms: SYNCOPATED,
    accompaniment: 'piano',
    chords: 'x--x-...',
    bass: '0-1-2-1-',
    drums: { hat: 'x.xxx.xx' },
  },
  soul: {
    beatsPerMinute: 84,
    swing: 0.12,
    sevenths: true,
    progressions: JAZZY,
    lead: 'electricPiano',
    rhythms: SYNCOPATED,
    accompaniment: 'electricPiano',
    chords: 'x--x--x-',
    bass: '0--0.2-0',
    drums: { kick: 'x..x.x..', snare: '..x...x.', hat: 'xxxxxxxx' },
  },
  electronic: {
    beatsPerMinute: 118,
    swing: 0,
    sevenths: true,
    progressions: BROODING,
    lead: 'synth',
    rhythms: SYNCOPATED,
    accompaniment: 'pad',
    chords: 'x-------',
    bass: '.0.0.0.0',
    drums: { kick: 'x.x.x.x.', hat: '.x.x.x.x' },
  },
  ambient: {
    beatsPerMinute: 58,
    swing: 0,
    sevenths: true,
    progressions: degrees('0303', '3050', '0530'),
    lead: 'vibraphone',
    rhythms: SPARSE,
    accompaniment: 'pad',
    chords: 'x-------',
    bass: '........',
    drums: {},
  },
  bossa: {
    beatsPerMinute: 124,
    swing: 0,
    sevenths: true,
    progressions: JAZZY,
    lead: 'flute',
    rhythms: SYNCOPATED,
    accompaniment: 'guitar',
    chords: 'x-.x-.x-',
    bass: '0--22--0',
    drums: { kick: 'x...x...', hat: 'xxxxxxxx' },
  },
  pop: {
    beatsPerMinute: 110,
    swing: 0,
    sevenths: false,
    progressions: SONGLIKE,
    lead: 'synth',
    rhythms: FLOWING,
    accompaniment: 'piano',
    chords: 'x--x--x-',
    bass: '0-00-00-',
    drums: { kick: 'x...xx..', snare: '..x...x.', hat: 'xxxxxxxx' },
  },
  piano: {
    beatsPerMinute: 72,
    swing: 0,
    sevenths: false,
    progressions: SONGLIKE,
    lead: 'piano',
    rhythms: [...SPARSE, ...FLOWING],
    accompaniment: 'piano',
    chords: '0-212-12',
    bass: '........',
    drums: {},
  },
};
