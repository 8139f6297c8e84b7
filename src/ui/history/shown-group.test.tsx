import { screen } from '@testing-library/react';
import { NEVER, of } from 'rxjs';
import { expect, it, vi } from 'vitest';
import { Clock } from '../../ports/clock';
import { HistoryApi } from '../../ports/history-api';
import { HistoryReads } from '../../services/history/history-reads';
import { fleetUptimeOf, Uptimes } from '../../services/history/uptimes';
import { SharedGroups } from '../../services/schedules/shared-groups';
import { Poller } from '../../services/shared/poller';
import { autopilotWith } from '../../testing/autopilot-app';
import { aPlayer } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { ReportTab } from './report-tab';
import { UptimeTab } from './uptime-tab';
import { TrendCards, YesterdayOverview } from './uptime-views';

const ROW = { timeZone: 'UTC', knownS: [100], outages: 1, longestS: 10 };
const TABLE = {
  calendars: { UTC: [{ day: '2027-01-04', lengthS: 400 }] },
  openS: [[100]],
  players: [
    { ...ROW, player: '1-1', downS: [10], openIndex: 0 },
    { ...ROW, player: '1-2', downS: [50] },
  ],
};
const ELSEWHERE = {
  type: 'offline',
  player: '1-2',
  timeZone: 'UTC',
  at: '2020-01-01T00:00:00Z',
  until: null,
};
const PLAYERS = [aPlayer({ typeId: 1, foreignId: '1', title: 'Store 1' })];

function show(view) {
  const app = autopilotWith(
    {
      uptime: () => TABLE,
      timeline: () => ({ entries: [ELSEWHERE], timeZone: 'UTC', next: null }),
      saved: () => [],
    },
    { config: { autopilotUrl: '/autopilot' } },
  );
  const reads = {
    uptime: vi.fn(() => of(fleetUptimeOf(TABLE))),
    report: vi.fn(() => NEVER),
    outages: () => of([]),
    problems: () => NEVER,
  };
  const groups = [{ id: 'east', name: 'East', players: ['1-1'] }];
  app.container.bind(HistoryReads).toConstantValue(reads);
  app.container.bind(SharedGroups).toConstantValue({ all: () => of(groups) });
  app.container
    .bind(Uptimes)
    .toConstantValue(new Uptimes(app.get(HistoryApi), app.get(Poller), app.get(Clock)));
  const shown = renderIn(app, view);
  shown.advance();
  return { ...shown, reads };
}
const tab = (Tab, query, onChange = () => {}) =>
  show(<Tab players={PLAYERS} query={query} onChange={onChange} />);
const addressOf = (name) => screen.getByRole('link', { name }).getAttribute('href');

it('narrows the uptime to a group, which each room’s link keeps', async () => {
  const onChange = vi.fn();
  const { reads, user } = tab(UptimeTab, { sharedGroup: 'east' }, onChange);
  expect(reads.uptime.mock.calls).toEqual([[null, 'east']]);
  expect(addressOf(/^1 outage.*: Store 1$/)).toBe('/history?player=1-1&sharedGroup=east');
  screen.getByRole('button', { name: 'Each store’s hours' });
  await user.selectOptions(screen.getByLabelText('Shared group'), 'All stores');
  expect(onChange.mock.calls).toEqual([[{ sharedGroup: '' }]]);
});

it('shows a store whatever group it is in now, with a way back to that group', () => {
  const { reads } = tab(UptimeTab, { sharedGroup: 'east', player: '1-1' });
  expect(reads.uptime.mock.calls).toEqual([[null, undefined]]);
  expect(addressOf('East')).toBe('/history?sharedGroup=east');
});

it('reports on all stores for a group that has gone, and says so', () => {
  const { reads, container } = tab(ReportTab, { sharedGroup: 'gone' });
  expect(reads.report.mock.lastCall).toEqual([null, undefined, undefined]);
  expect(container.textContent).toContain('This shows all your stores');
});

it('gives the overview of a group its own stores’ uptime, over their open time', () => {
  const { container } = show(<TrendCards players={PLAYERS} sharedGroup="east" />);
  expect(container.textContent).toContain('90% uptime in 30 days');
  expect(addressOf('See every room’s uptime')).toBe('/history?sharedGroup=east');
});

it('tells of yesterday in the group alone, and admits that it has no record of that day', () => {
  const { container, advance } = show(<YesterdayOverview players={PLAYERS} sharedGroup="east" />);
  advance();
  expect(container.textContent).toMatch(/No problem was recorded.*records for none of the day/);
});

it('does not word an outage that still lasts as if it were over', () => {
  const { container } = show(
    <TrendCards players={[{ ...PLAYERS[0], lastCheckin: 1 }]} sharedGroup="east" />,
  );
  expect(container.textContent).toContain('Offline now. 1 outage of under a minute so far');
});
