import type { AllRules, FieldRule } from '../shared/form';
import { LONG_TEXT_LIMIT } from '../shared/text';

export const NO_BRIEF = {
  atmosphere: '',
  audience: '',
  /** One on each line. */
  genres: '',
  morning: '',
  afternoon: '',
  evening: '',
  explicit: '',
  avoid: '',
};

export type Brief = typeof NO_BRIEF;

export const GENRES = [
  'Acoustic',
  'Ambient',
  'Classical',
  'Country',
  'Electronic',
  'Hip-hop',
  'Indie',
  'Jazz',
  'Latin',
  'Pop',
  'Rock',
  'Soul',
];

export const genresIn = (lines: string): string[] => lines.split('\n').filter(Boolean);

/** In one order, so that ticking a genre off and on again is no change. */
export const asGenreLines = (genres: string[]): string => [...new Set(genres)].sort().join('\n');

const energy = (label: string): FieldRule => ({
  label,
  isRequired: true,
  choices: [
    ['low', 'Calm'],
    ['medium', 'Steady'],
    ['high', 'Lively'],
  ],
});

export const BRIEF_RULES: AllRules<Brief> = {
  atmosphere: { label: 'Atmosphere', isRequired: true, limit: LONG_TEXT_LIMIT },
  audience: { label: 'Audience', limit: LONG_TEXT_LIMIT },
  genres: { label: 'Genres', limit: Infinity, separator: '\n' },
  morning: energy('Morning'),
  afternoon: energy('Afternoon'),
  evening: energy('Evening'),
  explicit: {
    label: 'Explicit lyrics',
    isRequired: true,
    choices: [
      ['never', 'Never'],
      ['allowed', 'Allowed'],
    ],
  },
  avoid: { label: 'What to avoid', limit: LONG_TEXT_LIMIT },
};
