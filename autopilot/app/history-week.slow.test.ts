import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DIALECTS } from '../../mock-api/options';
import { catchUp } from '../../mock-api/simulator/player';
import { startRig } from '../testing/rig';

const [MINUTE_MS, POLL_MS] = [60_000, 300_000];
const PLAYERS = ['1-101', '1-102', '2-103', '1-104', '4-109'];

it.each(DIALECTS.filter((dialect) => dialect !== 'throttled'))(
  'records a week as the simulator lived it, across restarts, in the %s dialect',
  async (dialect) => {
    const rig = await startRig({ dialect, fleetSize: 3, onPostgres: false });
    const user = rig.user();
    await user.link();
    await rig.colleague(PLAYERS.slice(0, 2)).link();

    // The simulator's own record, taken from its tables and not through the API.
    const lived = Object.fromEntries(
      PLAYERS.map((player) => [player, { plays: new Set(), outages: [] }]),
    );
    function notePlays() {
      for (const player of PLAYERS) {
        const { current, history } = catchUp(rig.world.tables, rig.rowOf(player), rig.now() / 1000);
        for (const { trackId, startedAt } of [current, ...history])
          lived[player].plays.add(
            `${new Date(startedAt * 1000).toISOString()} ${rig.world.tables.tracks.find(({ id }) => id === trackId).title}`,
          );
      }
    }
    const dice = fc.sample(fc.noBias(fc.nat(9999)), { seed: 20_261_225, numRuns: 2000 });
    const pick = (items) => items[dice.pop() % items.length];
    const runFor = (minutes) => rig.runUntil(rig.now() + minutes * MINUTE_MS, notePlays);
    const restart = () => rig.restartAt(rig.now() + pick([0, 20_000, MINUTE_MS]));

    while (rig.now() < rig.at('Sun 23:59')) {
      await runFor(pick([25, 70, 130, 200]));
      const [player, event] = [
        pick(PLAYERS),
        pick(['outage', 'outage', 'blip', 'skip', 'restart']),
      ];
      if (event === 'restart') await restart();
      else if (event === 'skip') await rig.change(player, { nextTrack: true });
      else {
        await rig.drop(player);
        const fromMs = rig.rowOf(player).lastCheckin * 1000;
        await runFor(event === 'blip' ? 8 : pick([22, 45, 300]));
        if (pick([true, false])) await restart();
        // It starts afresh. Otherwise the simulator makes up what it slept through, more than a list can show.
        Object.assign(rig.rowOf(player).current, { startedAt: Math.floor(rig.now() / 1000) });
        await rig.change(player, { online: true });
        if (event === 'outage') lived[player].outages.push([fromMs, rig.now()]);
      }
    }
    await runFor(10);
    await restart();
    await runFor(0);

    for (const player of PLAYERS) {
      const plays = [];
      for (let page = 1, reply; page; page = reply.nextPage) {
        reply = await user.ok(`GET /plays?player=${player}&page=${page}`);
        plays.push(...reply.plays.map(({ startedAt, title }) => `${startedAt} ${title}`));
      }
      expect(plays.length).toBeGreaterThan(2000);
      expect(plays.sort()).toEqual([...lived[player].plays].sort());

      const isInOutage = (play) =>
        lived[player].outages.some(([fromMs, toMs]) => {
          const startedAtMs = Date.parse(play.split(' ')[0]);
          return startedAtMs > fromMs + MINUTE_MS && startedAtMs < toMs - 1000;
        });
      expect(plays.filter(isInOutage)).toEqual([]);

      const { outages } = await user.ok(`GET /outages?player=${player}`);
      const recorded = outages.map(({ from, to }) => [from, to].map(Date.parse)).reverse();
      expect(recorded.map(([fromMs]) => fromMs)).toEqual(
        lived[player].outages.map(([fromMs]) => fromMs),
      );
      const lateMs = recorded.map(([, toMs], index) => toMs - lived[player].outages[index][1]);
      expect([lateMs.length > 2, lateMs.filter((ms) => ms < -1000 || ms > POLL_MS + 1000)]).toEqual(
        [true, []],
      );
    }
    expect(rig.logs.filter(({ level }) => level === 'error')).toEqual([]);
  },
);
