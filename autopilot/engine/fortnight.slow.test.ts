import fc from 'fast-check';
import { expect, it } from 'vitest';
import { demoConfig } from '../../mock-api/demo-config';
import { DIALECTS } from '../../mock-api/options';
import { nearestStep, stepsFor } from '../../src/domain/playback/volume';
import { groupBy } from '../../src/domain/shared/group-by';
import { startRig } from '../testing/rig';

const [HOUR_MS, DAY_MS] = [3_600_000, 86_400_000];
const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];
/** In whole hours of UTC. */
const BLOCKS = [
  { from: 8, to: 11, volume: 30 },
  { from: 11, to: 14, volume: 90, mix: 'Happy Hour' },
  { from: 22, to: 25, muted: true },
];
const FAULTS = [
  { kind: 500, method: 'PATCH', times: 1, afterApplying: true },
  { kind: 'drop', method: 'PATCH', times: 1 },
  { kind: 'drop', method: 'POST', path: '/v3/station', times: 1, afterApplying: true },
  { kind: 429, times: 2, retryAfter: 90 },
  { kind: 419, method: 'PATCH', times: 1 },
  { kind: 503, times: 12 },
  { kind: 'html', method: 'GET', times: 2 },
];
const timeOf = (hour) => `${String(hour % 24).padStart(2, '0')}:00`;

it.each(DIALECTS)(
  'keeps 20 players to their plan for a fortnight, in the %s dialect',
  async (dialect) => {
    const rig = await startRig({ dialect, fleetSize: 20, pollS: 1200, onPostgres: false });
    const user = rig.user('fleet');
    const players = Array.from(
      { length: 20 },
      (_, index) => `${(index + 1) % 5 ? 1 : 2}-${100_001 + index}`,
    );
    await user.link();
    const blocks = BLOCKS.map(({ from, to, ...sound }) => ({
      days: EVERY_DAY,
      start: timeOf(from),
      end: timeOf(to),
      ...sound,
    }));
    await Promise.all(players.map((player) => rig.change(player, { online: true })));
    await user.ok('POST /schedules', { name: 'Week', players, blocks });

    const dice = fc.sample(fc.noBias(fc.nat(9999)), { seed: 20_260_101, numRuns: 1000 });
    const pick = (items) => items[dice.pop() % items.length];
    const nearest = (player, percent) => {
      const steps = stepsFor(rig.rowOf(player).model ?? '', demoConfig.volumeTables);
      return steps[nearestStep(steps, percent)];
    };
    let offline = null;

    for (let day = 0; day < 14; day++) {
      for (const { from, to, ...sound } of BLOCKS) {
        const [startMs, endMs] = [from, to].map(
          (hour) => rig.at('Mon 00:00') + day * DAY_MS + hour * HOUR_MS,
        );
        const trouble = pick(['outage', 'fault', 'fault', 'hand', 'restart', 'down', 'expiry']);
        await rig.runUntil(startMs - 60_000);
        if (trouble === 'outage') await rig.change((offline = pick(players)), { online: false });
        if (trouble === 'fault') await rig.control('POST', '/faults', pick(FAULTS));
        if (trouble === 'down') await rig.restartAt(startMs + HOUR_MS / 2);
        if (trouble === 'expiry')
          rig.world.tables.sessions = rig.world.tables.sessions.filter(
            ({ id }) => id === user.token,
          );
        await rig.runUntil(startMs + 2000);
        if (trouble === 'restart') await rig.restartAt(startMs + 30_000);

        await rig.runUntil(startMs + HOUR_MS);
        if (offline) await rig.change(offline, { online: true });
        offline = null;
        const byHand = trouble === 'hand' && sound.volume && pick(players);
        if (byHand) await rig.change(byHand, { volume: 51 });

        await rig.runUntil(endMs - 120_000);
        const planned = players.map((player) => ({
          muted: sound.muted ?? false,
          mix: sound.mix ?? expect.stringMatching(day || from > 8 ? /Daily/ : /./),
          volume:
            player === byHand
              ? 51
              : sound.volume
                ? nearest(player, sound.volume)
                : expect.any(Number),
        }));
        expect([day, from, trouble, players.map(rig.sound)]).toEqual([day, from, trouble, planned]);
      }
    }

    // The same command twice running would be one sent again after it had been carried out.
    const settings = rig.commands().filter(({ loop }) => loop === undefined);
    for (const same of groupBy(settings, ({ id, mute }) => `${id} ${mute === undefined}`).values())
      expect(
        same.filter(
          ({ volume, mute, atMs }, index) =>
            index &&
            (volume ?? mute) === (same[index - 1].volume ?? same[index - 1].mute) &&
            atMs - same[index - 1].atMs < 2 * HOUR_MS,
        ),
      ).toEqual([]);
    // Three hours of a mix that lasts two.
    const starts = rig.commands().filter(({ custom_playlist_id: id }) => Number(id));
    expect(
      Math.max(
        ...[
          ...groupBy(starts, ({ id, atMs }) => `${id} ${Math.floor(atMs / DAY_MS)}`).values(),
        ].map(({ length }) => length),
      ),
    ).toBe(2);
    expect(rig.logs.filter(({ level }) => level === 'error')).toEqual([]);
  },
);
