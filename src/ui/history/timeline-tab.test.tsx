import { screen } from '@testing-library/react';
import { NEVER, of, throwError } from 'rxjs';
import { expect, it, vi } from 'vitest';
import { dayAfter, dayIn } from '../../domain/history/days';
import { isoOf } from '../../domain/schedules/autopilot';
import { viewersZone } from '../../domain/schedules/wording';
import { Failure } from '../../domain/shared/failure';
import { HistoryReads } from '../../services/history/history-reads';
import { autopilotWith } from '../../testing/autopilot-app';
import { aPlayer, START_S } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { Timeline } from './timeline-tab';

const room = (foreignId, locationId, locationName, zoneName) =>
  aPlayer({
    foreignId,
    locationId,
    locationName,
    zoneName,
    title: `${locationName} - ${zoneName}`,
  });
const PLAYERS = [
  room('1', '7', 'Harbor', 'Bar'),
  room('2', '7', 'Harbor', 'Patio'),
  room('3', '8', 'Mill', 'Shop'),
];
const timeZone = viewersZone();
const ago = (hours) => isoOf((START_S - hours * 3600) * 1000);
const offline = { type: 'offline', player: '1-2', timeZone, at: ago(24), until: ago(22) };
const pageOf = (entries, more = {}) => of({ entries, timeZone, next: null, ...more });

function open(answer, address = '/', problems = []) {
  const saving = vi.spyOn(URL, 'createObjectURL').mockClear().mockReturnValue('blob:file');
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
  const app = autopilotWith({ saved: () => [] }, { config: { autopilotUrl: '/autopilot' } });
  const timeline = vi.fn(answer);
  app.container.bind(HistoryReads).toConstantValue({ timeline, problems: () => pageOf(problems) });
  const shown = renderIn(app, <Timeline players={PLAYERS} />, address);
  const press = (name) => shown.user.click(screen.getByRole('button', { name }));
  return { ...shown, timeline, press, saving, text: () => shown.container.textContent };
}

it('says what happened to which room, under each day, with a plan’s outcome', () => {
  const planned = {
    type: 'planned',
    player: '1-1',
    timeZone,
    at: ago(0),
    sentAt: ago(0),
    kind: 'mute',
    value: false,
    name: 'Night',
    isPutBack: true,
    status: 'unconfirmed',
    reason: null,
    tries: 3,
    wasOffPlan: true,
  };
  const { text } = open(() => pageOf([planned, offline]));
  expect(text()).toMatch(
    /Today.*UnmutedHarbor - BarBy Autopilot, after “Night” · The player never confirmed it · Tried 3 times, last at [\d:]+ [AP]M · The room went off planUnconfirmed/,
  );
  expect(text()).toMatch(/Yesterday.*Player went offlineHarbor - PatioOffline for 2 h, until /);
  expect(screen.getAllByRole('link', { name: 'Harbor' })[0].getAttribute('href')).toBe(
    '/locations/7/overview',
  );
});

it('narrows by store, room, kind and day, each time from the newest', async () => {
  const { user, press, timeline } = open(() => pageOf([offline], { next: '5.0.0' }));
  await press('Older');
  expect(timeline.mock.lastCall).toEqual([{}, '5.0.0']);
  await user.selectOptions(screen.getByLabelText('Store'), 'Harbor');
  expect(timeline.mock.lastCall).toEqual([{ location: '7' }, '']);
  await user.selectOptions(screen.getByLabelText('Room'), 'Patio');
  await user.selectOptions(screen.getByLabelText('Show'), 'Problems only');
  await press('Yesterday');
  const day = dayAfter(dayIn(timeZone, START_S * 1000), -1);
  expect(timeline.mock.lastCall).toEqual([{ player: '1-2', kind: 'problems', day }, '']);
});

it('opens a day with its problems, each of which leads to its room’s day', () => {
  const day = dayIn(timeZone, Date.parse(offline.at));
  const { text } = open(() => pageOf([offline]), `/?day=${day}`, [offline]);
  expect(text()).toMatch(/1 room had a problemHarbor - PatioOffline from .*may go on playing/);
  expect(screen.getByRole('link', { name: /^Offline from/ }).getAttribute('href')).toBe(
    `/history?tab=changes&player=1-2&day=${day}`,
  );
});

it('says that nothing changed on a day, and leads to its plays', () => {
  const { text } = open(() => pageOf([]), '/?location=8&day=2020-01-02');
  expect(text()).toMatch('No problem was recorded.Nothing changed on this day');
  expect(screen.getByRole('link', { name: 'See whether music played' }).getAttribute('href')).toBe(
    '/history?tab=plays&player=1-3&day=2020-01-02',
  );
});

it('sets apart what held when the day began', () =>
  expect(open(() => pageOf([{ ...offline, isEarlier: true }]), '/?location=7').text()).toMatch(
    /Still in effect from before.*Player went offlinePatio/,
  ));

it('does not take a search that has stopped short for an empty log', () => {
  const { text } = open(() => pageOf([], { next: '5.0.0', searchedTo: ago(200) }), '/?kind=passes');
  expect(text()).toContain('Choose Older to look further back');
  expect(text()).not.toContain('Nothing matches');
});

it('asks nothing about a store that is not the user’s, and offers a way on', async () => {
  const { timeline, press, text } = open(() => pageOf([]), '/?location=9');
  expect(timeline).not.toHaveBeenCalled();
  await press('Show all stores');
  expect(text()).toContain('Nothing is recorded yet');
});

it('exports every page that the filters match', async () => {
  const { press, timeline, saving } = open(
    (_, from) =>
      from ? pageOf([{ ...offline, player: '1-1' }]) : pageOf([offline], { next: '5.0.0' }),
    '/?location=7',
  );
  await press('Export CSV');
  expect(timeline.mock.lastCall).toEqual([{ location: '7' }, '5.0.0', 5000]);
  expect(await saving.mock.lastCall[0].text()).toMatch(/"Patio".*\r\n.*"Bar"/);
});

it('saves no part of an export that fails', async () => {
  const lost = throwError(() => new Failure('network'));
  const { press, text, saving } = open((_, from) =>
    from ? lost : pageOf([offline], { next: '5.0.0' }),
  );
  await press('Export CSV');
  expect(text()).toContain('Nothing was exported');
  expect(saving).not.toHaveBeenCalled();
});

it('lets a long export be stopped', async () => {
  const { press, text } = open((_, from, size = 1) =>
    from ? NEVER : pageOf(Array(size).fill(offline), { next: '5.0.0' }),
  );
  await press('Export CSV');
  expect(text()).toContain('5,000 rows so far');
  await press('Stop exporting');
  expect(text()).not.toContain('so far');
});
