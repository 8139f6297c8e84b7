import { screen } from '@testing-library/react';
import { of, throwError } from 'rxjs';
import { expect, it, vi } from 'vitest';
import { isoOf } from '../../domain/schedules/autopilot';
import { Failure } from '../../domain/shared/failure';
import { HistoryReads } from '../../services/history/history-reads';
import { Opinions } from '../../services/votes/opinions';
import { autopilotWith } from '../../testing/autopilot-app';
import { anOption, aPlayer, aUser, START_S } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { StoreChanges, StoreUptime, StoreVotes } from './store-cards';

const PATIO = aPlayer({ locationId: '7', zoneId: '3', zoneName: 'Patio', canVote: true });
const LAST_FIVE = aUser({ options: [anOption(1, null, 'Last 5 Tracks')] });

function show(View, api, { inZone = () => of(new Map()), user = LAST_FIVE, config = {} } = {}) {
  const app = autopilotWith(
    { saved: () => [] },
    { user, config: { autopilotUrl: '/autopilot', ...config } },
  );
  app.container
    .bind(HistoryReads)
    .toConstantValue(new HistoryReads(api, { inZone }, app.get(Opinions)));
  const shown = renderIn(app, <View players={[PATIO]} />);
  return { ...shown, text: () => shown.container.textContent };
}
const addressOf = (name) => screen.getByRole('link', { name }).getAttribute('href');

const storeUptime = () =>
  of({
    calendars: { UTC: [{ day: '2027-01-04', lengthS: 6000 }] },
    players: [
      { player: '1-1', timeZone: 'UTC', knownS: [6000], downS: [600], outages: 1, longestS: 600 },
    ],
  });

it('shows each room’s uptime, and leads to the store’s outages', () => {
  expect(show(StoreUptime, { storeUptime }).text()).toContain('Patio90%1 outage of 10 min');
  expect(addressOf('See every outage')).toBe('/history?tab=changes&location=7&kind=offline');
});

it('has no link to a History that is hidden', () => {
  show(StoreUptime, { storeUptime }, { config: { hiddenSections: ['history'] } });
  expect(screen.queryAllByRole('link')).toEqual([]);
});

it('shows the latest changes, and leads to the rest', () => {
  const entry = {
    type: 'change',
    player: '1-1',
    timeZone: 'UTC',
    at: isoOf(START_S * 1000),
    kind: 'mute',
    value: true,
    source: 'portal',
    by: 'Ann',
  };
  const timeline = () => of({ entries: [entry], timeZone: 'UTC', next: null });
  expect(show(StoreChanges, { timeline }).text()).toContain(
    'MutedPatioSent by Ann · The music service took it',
  );
  expect(addressOf('See all changes')).toBe('/history?tab=changes&location=7');
});

/** 200 tracks, each played twice. */
const latestPlays = () =>
  of(
    Array.from({ length: 400 }, (_, index) => ({
      ...{ code: `t${index % 200}`, title: `Track ${index % 200}`, artist: 'Zoe', cover: null },
      startedAt: isoOf((START_S - index * 180) * 1000),
    })),
  );

it('checks the votes on a bounded number of tracks at a time, and says how many', async () => {
  const votes = new Map([
    ['t3', { vote: 'leave', reasonId: null, comment: 'Too <b>sad</b>' }],
    ['t180', { vote: 'love', reasonId: null, comment: '' }],
  ]);
  const inZone = vi.fn(() => of(votes));
  const { text, user } = show(StoreVotes, { latestPlays }, { inZone });
  expect(text()).toMatch(/Track 3.*LeftToo <b>sad<\/b>Checked: 150 tracks/);
  expect(inZone).toHaveBeenCalledTimes(6);
  await user.click(screen.getByRole('button', { name: 'Check earlier plays' }));
  expect(text()).toMatch(/Track 3.*Track 180.*LovedChecked: 200 tracks/);
  expect(inZone).toHaveBeenCalledTimes(8);
});

it('does not say that there are no votes when they could not be read', () => {
  const inZone = () => throwError(() => new Failure('network'));
  const { text } = show(StoreVotes, { latestPlays }, { inZone });
  expect(text()).toContain('The votes could not be loaded');
  expect(text()).not.toContain('has a vote');
});

it('asks for no plays without the option for them', () =>
  expect(show(StoreVotes, {}, { user: aUser({ options: [] }) }).text()).toContain(
    '“Last 5 Tracks”',
  ));
