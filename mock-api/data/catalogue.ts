import { faker } from '@faker-js/faker/locale/en';
import { cycle, FIRST_ID } from './rows';
import { STYLES, type Mix, type SamplePlaylist, type Style, type Track } from './tables';

const TRACKS_PER_STYLE = 24;
const HOUR = 3600;

const words = (list: string) => list.split(', ');
const MOODS = words(
  'Amber, Slow, Paper, Quiet, Golden, Northern, Borrowed, Copper, Open, Late, Velvet, Salted, Little, Winter, Easy, Marigold, Faded, Silver, Barefoot, Indigo',
);
const THINGS = words(
  'Lanterns, Harbor, Avenue, Orchard, Tides, Postcards, Rooftops, Weather, Ferry, Windows, Meadow, Satellites, Daylight, Boardwalk, Kites, Compass, Terrace, Embers',
);
const OPENINGS = words('Meet Me by the, Back to the, Letters from the, Halfway to the, Under the');
const PLACES = words('Lighthouse, Night Market, Old Carousel, Lemon Trees, Last Tram, Boathouse');
const BANDS = words(
  'Almanac, Cartographers, Pilots, Assembly, Herons, Tailors, Society, Foxgloves',
);
const LABELS = words('Tin Roof Sound, Larkfield Records, Second Porch, Mothlight Audio');

const pick = (list: string[]) => faker.helpers.arrayElement(list);

function inventTitle(): string {
  return faker.datatype.boolean(0.2)
    ? `${pick(OPENINGS)} ${pick(PLACES)}`
    : `${pick(MOODS)} ${pick(THINGS)}`;
}

function inventArtist(style: Style): string {
  const person = `${faker.person.firstName()} ${faker.person.lastName()}`;
  if (style === 'jazz') return `${person} ${pick(['Trio', 'Quartet'])}`;
  return faker.datatype.boolean(0.4) ? `The ${pick(MOODS)} ${pick(BANDS)}` : person;
}

export function inventTracks(seed: number): Track[] {
  const titles = faker.helpers.uniqueArray(inventTitle, STYLES.length * TRACKS_PER_STYLE);
  return titles.map((title, index) => {
    const id = FIRST_ID.track + index;
    const style = cycle(STYLES, index);
    return {
      id,
      code: `TRK${id}`,
      title,
      artist: inventArtist(style),
      album: `${pick(THINGS)} & ${pick(PLACES)}`,
      recordLabel: pick(LABELS),
      cover: `/__mock/covers/${Math.abs(seed) * 1000 + index}.svg`,
      duration: faker.number.int({ min: 190, max: 280 }),
      style,
    };
  });
}

const mix = (style: Style, duration: number, flags: Partial<Mix> = {}) => ({
  style,
  duration,
  userCanShuffle: false,
  shuffle: false,
  loopForever: false,
  ...flags,
});

export const mixesNamed = (names: string[]): Mix[] =>
  [
    mix('acoustic', 3.5 * HOUR, { userCanShuffle: true, loopForever: true }),
    mix('soul', 2 * HOUR, { userCanShuffle: true }),
    mix('jazz', 5 * HOUR, { loopForever: true }),
    mix('electronic', 4 * HOUR, { shuffle: true, loopForever: true }),
    mix('piano', 0.75 * HOUR),
  ].map((row, index) => ({ id: FIRST_ID.mix + index, name: cycle(names, index), ...row }));

export function samplePlaylistsFrom(tracks: Track[]): SamplePlaylist[] {
  const idsOf = (style: Style, count: number) =>
    tracks
      .filter((track) => track.style === style)
      .slice(0, count)
      .map((track) => track.id);
  const sample = (
    name: string,
    description: string,
    trackIds: number[],
    traits: Partial<SamplePlaylist> = {},
  ) => ({
    code: name.toLowerCase().replaceAll(' ', '-'),
    name,
    description,
    trackIds,
    interactive: true,
    clipTypeId: null,
    brokenTrackId: null,
    ...traits,
  });

  return [
    sample('Morning Coffeehouse', 'Picked strings for the first cup.', idsOf('acoustic', 10)),
    sample('Supper Club Jazz', 'Brushes, walking bass and low light.', idsOf('jazz', 20)),
    sample('Boutique Pop', 'Bright hooks for the shop floor.', idsOf('pop', 8), { clipTypeId: 1 }),
    sample('Rooftop Sunset', 'A warm pulse for the evening.', idsOf('electronic', 8), {
      clipTypeId: 2,
    }),
    sample('Spa Stillness', 'Long, slow chords and no drums.', idsOf('ambient', 6), {
      interactive: false,
    }),
    sample('Weekend Soul', 'Electric piano and an easy backbeat.', idsOf('soul', 12)),
    sample('Terrace Bossa', 'A gentle sway for lunch outside.', idsOf('bossa', 9)),
    sample('Lobby Piano', 'Solo piano for arrivals.', idsOf('piano', 7), { interactive: false }),
    sample(
      'Vinyl Archive',
      'Its second track is missing on purpose.',
      idsOf('soul', 18).slice(14),
      {
        brokenTrackId: cycle(idsOf('soul', 18), 15),
      },
    ),
    sample('Winter Preview', 'Still being put together.', []),
  ].map((row, index) => ({ id: index + 1, ...row }));
}
