import { sql } from 'kysely';
import { setImmediate } from 'node:timers/promises';
import { openStorage } from '../autopilot/storage/storage';
import { isoOf } from '../src/domain/schedules/autopilot';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../src/domain/shared/time-units';

export const DAYS = 300;
const KEPT_DAYS = 30;
const TRACK_S = 240;

/**
 * Each day, every player is muted and unmuted, with a step and a change for each, and is unknown
 * for a while. One in five has an outage. The first has a month of plays, and the user one of mail.
 */
export async function writeLongHistory(folder: string, userId: string, players: string[]) {
  const storage = await openStorage({ folder });
  const { db } = storage;
  await sql`pragma cache_size = -500000`.execute(db);
  await sql`pragma journal_mode = off`.execute(db);
  const nowMs = Date.now();
  const firstMs = nowMs - (DAYS + 1) * DAY_MS;
  const period = { place: null, sinceMs: 0, notedAtMs: firstMs, absences: 0 };
  await storage.accessPeriods.put(
    userId,
    players.map((player) => ({ ...period, player, missedAtMs: null, lastSeenMs: null })),
  );
  await storage.cursors.save(
    players.map((player) => ({
      player,
      cursor: { seenAtMs: nowMs, known: [firstMs, nowMs], recent: [], readings: {} },
      ranges: [],
    })),
    nowMs,
  );
  await sql`create temp table fleet as
    select player, row_number() over () as number from tenures`.execute(db);

  await storage.edit(async ({ db }) => {
    for (let half = 0; half < 2 * DAYS; half++) {
      const [atMs, value] = [firstMs + (half * DAY_MS) / 2, half % 2 === 0];
      const [dueAt, name] = [isoOf(atMs), 'Night'];
      const step = JSON.stringify({
        ...{ name, value, isPutBack: !value, status: 'confirmed', reason: null },
        ...{ dueAt, sentAt: dueAt, tries: 1, wasOffPlan: false },
      });
      const change = JSON.stringify({ kind: 'mute', value, by: name, source: 'autopilot' });
      await sql`insert into steps (player, kind, seq, due_at, body)
        select player, 'mute', ${half - 2 * DAYS}, ${atMs}, ${step} from fleet`.execute(db);
      await sql`insert into changes (player, at, id, body)
        select player, ${atMs} + number / 100 * 100, 'batch' || number, ${change} from fleet`.execute(
        db,
      );
      await (
        value
          ? sql`insert into spells (player, kind, from_at, to_at)
            select player, 'unknown', ${atMs}, ${atMs + HOUR_MS / 4} from fleet`
          : sql`insert into spells (player, kind, from_at, to_at)
            select player, 'outage', ${atMs} + number * 1000, ${atMs + 2 * HOUR_MS} from fleet
            where (number + ${half}) % 5 = 0`
      ).execute(db);
      // Lets idle connections close in their own time.
      await setImmediate();
    }
  });

  await storage.edit(async ({ plays, outbox }) => {
    await plays.add(
      Array.from({ length: (KEPT_DAYS * DAY_MS) / 1000 / TRACK_S }, (_, index) => ({
        player: players[0] ?? '',
        startedAtMs: nowMs - (index + 1) * TRACK_S * 1000,
        track: {
          code: `T${index}`,
          title: 'Title',
          artist: 'Artist',
          cover: null,
          durationS: TRACK_S,
        },
      })),
    );
    const action = { label: 'Open', path: '/' };
    const message = { type: 'digest' as const, subject: '1 player offline', sections: [], action };
    const mail = {
      userId,
      recipient: 'mail',
      email: 'a@example.com',
      portal: '',
      tries: 1,
      message,
    };
    for (let atMs = nowMs - KEPT_DAYS * DAY_MS; atMs < nowMs; atMs += 5 * MINUTE_MS)
      await outbox.add({ ...mail, id: String(atMs), atMs }, null);
  });
  await storage.close();
}
