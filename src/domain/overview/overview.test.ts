import fc from 'fast-check';
import { expect, it } from 'vitest';
import { aPlayer, aTrack, START_S } from '../../testing/builders';
import { holdsForAll } from '../../testing/properties';
import { filterPlayers, viewFrom } from '../board/board-view';
import { facetContext, passing } from '../board/facets';
import { heardVolume } from '../playback/volume-range';
import { playerState } from '../players/player';
import { fleetOverviewOf, volumesOf } from './overview';

const somePlayers = fc
  .array(
    fc.record({
      typeId: fc.integer({ min: 1, max: 4 }),
      model: fc.constantFrom('', '05/08', 'D425'),
      version: fc.constantFrom('', '5.3.9', '5.4.0', '5.10.0'),
      lastCheckin: fc.constantFrom(
        null,
        ...[0, 0, 0, 901, 4000, 90_000, 700_000].map((s) => START_S - s),
      ),
      volume: fc.option(fc.oneof(fc.integer({ min: 0, max: 100 }), fc.constantFrom(9.5, 39.5))),
      muted: fc.boolean(),
      shutDown: fc.constantFrom(false, false, true),
      demoSignupStatusId: fc.constantFrom(null, null, 4),
      mixName: fc.constantFrom('', 'NO_LIST'),
      track: fc.constantFrom(null, aTrack()),
    }),
    { maxLength: 40 },
  )
  .map((all) => all.map((fields, index) => aPlayer({ foreignId: String(index), ...fields })));

it('gives each figure the count that its link shows on the board', () =>
  holdsForAll(
    fc.property(somePlayers, (players) => {
      const context = facetContext(players, []);
      const { offline, outages, silences, outdated, versions, inUse } = fleetOverviewOf(
        players,
        context,
      );
      const { outside, bands } = volumesOf(players, { min: 40, max: 80 }, context);
      for (const { path, count } of [
        offline,
        outdated,
        outside,
        ...outages,
        ...silences,
        ...versions,
        ...inUse,
        ...bands,
      ]) {
        const view = viewFrom(Object.fromEntries(new URL(path, 'http://a').searchParams));
        expect(
          passing(filterPlayers(players, view, new Map()), view.filters, context),
        ).toHaveLength(count);
      }
      const total = (figures) => figures.reduce((sum, { count }) => sum + count, 0);
      const heard = players.filter(
        (player) => playerState(player) === 'online' && heardVolume(player) !== null,
      );
      expect([outages, versions, bands].map(total)).toEqual([
        offline.count,
        outdated.count,
        heard.length,
      ]);
    }),
  ));

it('names the model and the version that it should have', () => {
  const players = ['5.4.2', '5.4.2', '5.4.0', '5.10'].flatMap((version) => [
    aPlayer({ version, model: '05/08' }),
    aPlayer({ version: '1.0', typeId: 2 }),
  ]);
  expect(fleetOverviewOf(players, facetContext(players, [])).versions).toMatchObject([
    { label: 'Music box (model 05/08): older than version 5.4.2', count: 1 },
  ]);
});

it('leads each figure to the view of the board that lists its players', () => {
  const versioned = (model, typeId, old) =>
    [...Array(old).fill('1'), ...Array(old + 1).fill('2')].map((version) =>
      aPlayer({ model, typeId, version }),
    );
  const players = [
    ...versioned('Z', 1, 1),
    ...versioned('B', 1, 1),
    ...versioned('', 2, 2),
    aPlayer({ muted: true, version: '' }),
  ];
  const context = facetContext(players, []);
  const told = (figures) =>
    figures.map(({ label, count, path }) => `${label} ${count} ${path.replace('/players?', '')}`);
  const { offline, outages, silences, versions } = fleetOverviewOf(players, context);
  expect(
    told([offline, ...silences, volumesOf(players, { min: 50, max: 60 }, context).outside]),
  ).toEqual([
    'Offline 0 state=offline&sort=checkin&order=desc',
    'No track, or volume at 0 0 issue=silent',
    'Muted 1 issue=muted',
    'No playlist 0 issue=no-playlist',
    'Outside 50–60% 11 state=online&outside=50-60&sort=volume',
  ]);
  expect(outages.map(({ age }) => age)).toEqual(['hour', 'day', 'week', 'longer']);
  expect(
    versions.map(({ label, path }) => [label, new URLSearchParams(path).get('model')]),
  ).toEqual([
    ['Computer: older than version 2', 'none'],
    ['Music box (model B): older than version 2', 'B'],
    ['Music box (model Z): older than version 2', 'Z'],
  ]);
});
