import type { LoggedChange } from '../../src/contract/autopilot/changes';
import { stepsFor } from '../../src/domain/playback/volume';
import { playerKey, type Player } from '../../src/domain/players/player';
import { isoOf } from '../../src/domain/schedules/autopilot';
import { groupBy } from '../../src/domain/shared/group-by';
import { DAY_MS } from '../../src/domain/shared/time-units';
import { chunksOf, giveWay } from '../chunks';
import type { Context } from '../context';
import type { ApiOutage } from '../rules/api-outage';
import { CLAIM_MS, sourceOf } from '../rules/change-source';
import { observe, type Observation } from '../rules/history-cursor';
import { settingKey } from '../storage/setting-states';
import type { Storage } from '../storage/storage';

/** Each takes the database for a few hundredths of a second, and then lets a schedule have it. */
const PLAYERS_AT_ONCE = 250;
/** A timed mix is looked for this far back, to tell its end from somebody's change. */
const LOG_READ_MS = 2 * DAY_MS;

type Seen = Observation & { player: string; report: Player; lastSeenMs: number };

async function unauthoredOf(
  { config }: Context,
  { changes }: Storage,
  seen: Seen[],
  nowMs: number,
): Promise<LoggedChange[]> {
  const changing = seen.filter(({ changed }) => changed.length);
  const sinceMs = Math.min(
    nowMs - LOG_READ_MS,
    ...changing.map(({ lastSeenMs }) => lastSeenMs - CLAIM_MS),
  );
  const logs = groupBy(
    await changes.after(
      changing.map(({ player }) => player),
      sinceMs,
    ),
    settingKey,
  );
  return changing.flatMap(({ player, report, changed, lastSeenMs }) =>
    changed.flatMap(({ was, ...setting }) => {
      const change = { player, ...setting };
      const source = sourceOf(
        { ...setting, was },
        logs.get(settingKey(change)) ?? [],
        stepsFor(report.model, config.volumeTables),
        [lastSeenMs, nowMs],
      );
      return source ? { ...change, source, at: isoOf(nowMs) } : [];
    }),
  );
}

/** Adds a list to the history. What it shows is compared with what is stored, so no link or restart can add it twice. */
export async function recordList(
  context: Context,
  players: Player[],
  apiOutage?: ApiOutage,
): Promise<void> {
  const { storage, clock, clockWatch, pollMs, keptDays } = context;
  for (const reports of chunksOf(players, PLAYERS_AT_ONCE)) {
    await storage.edit(async (edited) => {
      const nowMs = clock.now();
      const stored = await edited.cursors.of(reports.map(playerKey));
      const seen = reports.flatMap((report): Seen[] => {
        const player = playerKey(report);
        const last = stored.get(player);
        const observation = observe(last?.cursor, report, pollMs, apiOutage);
        const lastSeenMs = Math.min(last?.recordedAtMs ?? nowMs, nowMs);
        return observation ? [{ ...observation, player, report, lastSeenMs }] : [];
      });
      await edited.cursors.save(seen, clockWatch.steadyNow());
      await edited.plays.add(
        seen.flatMap(({ player, plays, cursor }) =>
          plays
            .filter(({ startedAtMs }) => startedAtMs > cursor.seenAtMs - keptDays.plays * DAY_MS)
            .map((track) => ({ player, startedAtMs: track.startedAtMs, track })),
        ),
      );
      await edited.changes.add(await unauthoredOf(context, edited, seen, nowMs));
    });
    await giveWay();
  }
}
