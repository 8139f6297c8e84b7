import * as v from 'valibot';
import { OPTION } from '../data/tables';
import { assumedCall, type Call, type SignedInVisit } from '../http/call';
import { filledText, flag, oneOf, optionalText, read, text } from '../http/form';
import { ownedZone, permitIf } from '../http/ownership';
import { ok } from '../http/success';

const energy = oneOf(['low', 'medium', 'high']);
const bit = v.pipe(flag, v.transform(Number));

const briefFields = {
  atmosphere: filledText(2000),
  audience: optionalText(2000),
  'genres[]': v.optional(v.array(text), []),
  // An emptied list.
  genres: v.optional(oneOf([''])),
  energy_morning: energy,
  energy_afternoon: energy,
  energy_evening: energy,
  allow_explicit: bit,
  avoid: optionalText(2000),
};

const FIRST_BRIEF = {
  atmosphere: 'Warm and unhurried. Guests should notice the music only when they stop talking.',
  audience: 'Neighbours and remote workers by day; couples and small groups in the evening.',
  genres: ['Acoustic', 'Soul', 'Jazz'],
  energy_morning: 'low',
  energy_afternoon: 'medium',
  energy_evening: 'high',
  allow_explicit: 0,
  avoid: 'Holiday songs before December.',
};

const websiteFields = {
  url: v.pipe(text, v.regex(/^https?:\/\/[^\s/.]+\.\S+$/i, 'must be an http or https address')),
  music_source: oneOf(['zone', 'custom']),
  music_notes: optionalText(2000),
  player_position: oneOf(['bottom_left', 'bottom_right', 'bottom_bar']),
  enabled: bit,
};

const FIRST_WEBSITE = {
  url: '',
  music_source: 'zone',
  music_notes: '',
  player_position: 'bottom_right',
  enabled: 0,
};

/** A page of settings that each zone has one of, to read and to save whole. */
function zoneSheet(
  name: 'brief' | 'website',
  untouched: object,
  readForm: (visit: SignedInVisit) => Record<string, unknown>,
): Call[] {
  const path = `/creative/location_zone/:zoneId/${name}` as const;
  const table = `${name}s` as const;

  function zoneIdOf(visit: SignedInVisit): number {
    permitIf(visit.account.optionIds.includes(OPTION.creative));
    return ownedZone(visit).id;
  }

  function reply(visit: SignedInVisit) {
    const id = zoneIdOf(visit);
    const saved = visit.world.tables[table].find((row) => row.id === id);
    const sheet = { location_zone_id: id, updated_at: saved?.updatedAt ?? null };
    return ok({ [name]: { ...sheet, ...(saved?.fields ?? untouched) } });
  }

  return [
    assumedCall(`GET ${path}`, reply),
    assumedCall(`PUT ${path}`, (visit) => {
      const { tables, clock } = visit.world;
      const id = zoneIdOf(visit);
      const row = { id, updatedAt: clock.date().toISOString(), fields: readForm(visit) };
      tables[table] = [...tables[table].filter((other) => other.id !== id), row];
      return reply(visit);
    }),
  ];
}

export const creativeCalls = [
  ...zoneSheet('brief', FIRST_BRIEF, ({ form }) => {
    const { 'genres[]': genres, ...fields } = read(form, briefFields);
    return { ...fields, genres };
  }),
  ...zoneSheet('website', FIRST_WEBSITE, ({ form }) => read(form, websiteFields)),
];
