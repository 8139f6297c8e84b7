import { firstValueFrom, of } from 'rxjs';
import { describe, expect, it, vi } from 'vitest';
import { AlertsApi } from '../../ports/alerts-api';
import { AutopilotApi } from '../../ports/autopilot-api';
import { HistoryApi } from '../../ports/history-api';
import { aPlayer } from '../../testing/builders';
import { installWithFakes, workspaceWith } from '../../testing/test-app';
import { alerts } from '../../wiring/features/alerts';
import { boardAutopilot } from '../../wiring/features/board-autopilot';
import { Commands } from '../playback/commands';
import { Alerting } from './alerting';
import { Uptimes } from './uptimes';

const ALERT = {
  name: 'Mine',
  players: null,
  delayMinutes: 15,
  hours: null,
  byMail: true,
  webhookUrl: null,
};

function open() {
  const app = workspaceWith({
    players: ['1', '2', '3'].map((foreignId) => aPlayer({ foreignId })),
  });
  const { network, container } = app;
  const stored = { alerts: [ALERT], revision: 1, report: null };
  installWithFakes(container, { needs: [alerts, boardAutopilot] }, () => {
    container.rebind(AutopilotApi).toConstantValue({
      link: network.call('link', () => ({ status: 'off' })),
      saved: () => of([]),
    });
    container.rebind(HistoryApi).toConstantValue({
      noteChanges: network.call('noteChanges', () => {}),
      uptime: network.call('uptime', () => ({
        calendars: { UTC: [{ lengthS: 1 }] },
        players: [{ timeZone: 'UTC', knownS: [1], downS: [0] }],
      })),
    });
    container.rebind(AlertsApi).toConstantValue({
      settings: () => of({ ...stored }),
      save: (settings) => of(Object.assign(stored, settings)),
    });
  });
  function setVolume(foreignId) {
    const accepted = vi.fn();
    app
      .get(Commands)
      .send(aPlayer({ foreignId }), { kind: 'volume', percent: 60 })
      .subscribe({ next: accepted, error() {} });
    app.clock.advance();
    return accepted.mock.calls.length > 0;
  }
  return {
    ...app,
    stored,
    setVolume,
    noted: () =>
      network.sent('noteChanges').map(([changes]) => changes.map(({ player }) => player).join()),
  };
}

describe('the log of changes', () => {
  it('hears of each accepted command, many at a time', () => {
    const { setVolume, clock, noted } = open();
    ['1', '2', '3'].forEach(setVolume);
    clock.advance(5000);
    setVolume('1');
    expect(noted()).toEqual(['1-1', '1-2,1-3', '1-1']);
  });

  it('holds up no command and says nothing when it fails, and is tried again only if it cannot have arrived', () => {
    const { setVolume, network, clock, noted, messages } = open();
    network.fail('noteChanges', 'timeout', 1);
    expect(setVolume('1')).toBe(true);
    clock.advance(20_000);
    network.fail('noteChanges', 'server', 1, { status: 503 });
    expect(setVolume('2')).toBe(true);
    clock.advance(20_000);
    expect([noted(), messages().filter((text) => !/volume/i.test(text))]).toEqual([
      ['1-1', '1-2', '1-2'],
      [],
    ]);
  });
});

it('reads the uptime once for any number of rows, and again when it is five minutes old', () => {
  const { get, clock, network } = open();
  const watch = () => get(Uptimes).watched$.subscribe();
  const rows = [watch(), watch()];
  clock.advance(60_000);
  rows.forEach((row) => row.unsubscribe());
  watch();
  clock.advance(230_000);
  expect(network.sent('uptime')).toHaveLength(1);
  clock.advance(20_000);
  expect(network.sent('uptime')).toHaveLength(2);
});

it('keeps what another tab has saved, and asks before it replaces that tab’s change of the same alert', async () => {
  const { get, stored } = open();
  const save = (alert, old) => firstValueFrom(get(Alerting).save(alert, old));
  const [theirs, mine] = [30, 60].map((delayMinutes) => ({ ...ALERT, delayMinutes }));
  Object.assign(stored, { alerts: [theirs], report: { hours: null } });
  await expect(save(mine, ALERT)).rejects.toThrow('changed elsewhere');
  await save(mine, theirs);
  // Twice, as after a lost answer.
  await save({ ...ALERT, name: 'New' }, undefined);
  await save({ ...ALERT, name: 'New' }, undefined);
  expect(stored).toMatchObject({ alerts: [mine, { name: 'New' }], report: { hours: null } });
});
