import type { Context } from '../../autopilot/context';
import { AT_REST, type Target } from '../../autopilot/rules/setting-state';
import { STRIP_DAYS } from '../../src/domain/history/uptime';
import { DAILY } from '../../src/domain/playback/mix';
import { playerKey, type Player } from '../../src/domain/players/player';
import { roomNameOf } from '../../src/domain/players/room-name';
import { isoOf } from '../../src/domain/schedules/autopilot';
import { occurrencesOf } from '../../src/domain/schedules/occurrences';
import { KINDS, setsValue, soundsOf, valueIn, type Plan } from '../../src/domain/schedules/plan';
import { placeKeyOf } from '../../src/domain/schedules/planner';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/domain/shared/time-units';

/** One step in so many was missed. */
const MISSED_EVERY = 23;

/** The month of steps and changes that a demo's schedule would have left behind. */
export async function seedDemoLogs(
  { storage, clock }: Context,
  plan: Plan,
  rooms: Player[],
  timeZone: string,
): Promise<void> {
  const nowMs = clock.now();
  const times = await storage.hours.of(rooms.map(placeKeyOf));
  function runsIn(player: Player) {
    const facts = {
      timeZone,
      hours: times.get(placeKeyOf(player))?.hours,
      room: roomNameOf(player),
    };
    return occurrencesOf(plan, facts, nowMs - STRIP_DAYS * DAY_MS, nowMs).filter(
      ({ toMs }) => toMs < nowMs,
    );
  }
  let count = 0;
  const steered = soundsOf(plan).some(setsValue) ? rooms : [];
  const settingStates = steered.flatMap((room) => {
    const runs = runsIn(room);
    return KINDS.map((kind) => ({
      player: playerKey(room),
      kind,
      version: 0,
      link: '',
      state: AT_REST,
      past: runs.flatMap(({ name, sound, fromMs }): Target[] => {
        const value = valueIn(sound, kind);
        if (value === undefined) return [];
        const outcome =
          ++count % MISSED_EVERY
            ? ({ status: 'confirmed', tries: 1 } as const)
            : ({ status: 'missed', reason: 'not-shown', tries: 9, wasOffPlan: true } as const);
        return [
          {
            seq: -Math.round(fromMs / MINUTE_MS),
            name,
            value,
            isPutBack: false,
            dueAtMs: fromMs,
            triedAtMs: fromMs,
            ...outcome,
          },
        ];
      }),
    }));
  });
  await storage.settingStates.save(settingStates.filter(({ past }) => past.length));
  await storage.changes.add(
    settingStates.flatMap(({ player, kind, past }) =>
      past.map(({ value, name, dueAtMs }) => ({
        player,
        kind,
        value,
        at: isoOf(dueAtMs),
        source: 'autopilot',
        by: name,
      })),
    ),
  );
}

/** A few changes by hand, in the first of these players. */
export async function seedDemoChanges(
  { storage, clock }: Context,
  players: string[],
  by: string,
  mix: string,
): Promise<void> {
  const made = [
    { hoursAgo: 2.2, kind: 'volume', value: 95, source: 'elsewhere' },
    { hoursAgo: 1.6, kind: 'volume', value: 85, source: 'portal', by },
    { hoursAgo: 21, kind: 'mix', value: mix, source: 'portal', by },
    { hoursAgo: 19, kind: 'mix', value: DAILY.name, source: 'expiry' },
  ] as const;
  await storage.changes.add(
    players.slice(0, 1).flatMap((player) =>
      made.map(({ hoursAgo, ...change }) => ({
        ...change,
        player,
        at: isoOf(clock.now() - Math.round(hoursAgo * HOUR_MS)),
      })),
    ),
  );
}
