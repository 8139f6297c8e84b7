import { sql } from 'kysely';
import { createHash } from 'node:crypto';
import type { HeardTrack, Play, Repeat } from '../../src/contract/autopilot/history';
import { isoOf } from '../../src/domain/schedules/autopilot';
import { inChunks } from '../chunks';
import type { Span } from '../rules/spans';
import type { Database, Tables } from './tables';

export interface NewPlay {
  player: string;
  startedAtMs: number;
  track: HeardTrack;
}

/** From the track itself, so that instances agree on it without asking. 52 bits, which a double holds. */
const idOf = ({ code, title, artist }: HeardTrack): number =>
  parseInt(
    createHash('sha256')
      .update(JSON.stringify([code, title, artist]))
      .digest('hex')
      .slice(0, 13),
    16,
  );

/** What each player has played. A track's words are kept once, however often it plays. */
export class Plays {
  constructor(private readonly db: Database) {}

  async add(plays: NewPlay[]): Promise<void> {
    const tracks = new Map<number, Tables['tracks']>();
    const rows = plays.map(({ player, startedAtMs, track }) => {
      const [id, { code, title, artist, cover, durationS }] = [idOf(track), track];
      if (startedAtMs > (tracks.get(id)?.heard_at ?? 0))
        tracks.set(id, {
          id,
          heard_at: startedAtMs,
          body: JSON.stringify({ code, title, artist, cover, durationS }),
        });
      return { player, started_at: startedAtMs, track: id };
    });
    await inChunks([...tracks.values()], (some) =>
      this.db
        .insertInto('tracks')
        .values(some)
        .onConflict((conflict) =>
          conflict
            .column('id')
            .doUpdateSet(({ ref }) => ({
              heard_at: ref('excluded.heard_at'),
              body: ref('excluded.body'),
            }))
            .whereRef('excluded.heard_at', '>', 'tracks.heard_at'),
        )
        .execute(),
    );
    await inChunks(rows, (some) =>
      this.db
        .insertInto('plays')
        .values(some)
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
  }

  /** Newest first. */
  async of(player: string, spans: Span[], skip: number, most: number): Promise<Play[]> {
    const rows = await this.within(player, spans)
      .select(['started_at', 'body'])
      .orderBy('started_at', 'desc')
      .orderBy('track', 'desc')
      .limit(most)
      .offset(skip)
      .execute();
    return rows.map(({ started_at, body }) => ({
      ...(JSON.parse(body) as HeardTrack),
      startedAt: isoOf(started_at),
    }));
  }

  /** Those that played more than once, the most often first. */
  async repeats(player: string, spans: Span[], most: number): Promise<Repeat[]> {
    const times = sql<number | string>`count(*)`;
    const rows = await this.within(player, spans)
      .select(['body', times.as('times')])
      .groupBy(['track', 'body'])
      .having(times, '>', 1)
      .orderBy(times, 'desc')
      .orderBy(sql`max(started_at)`, 'desc')
      .limit(most)
      .execute();
    return rows.map(({ body, times }) => ({
      ...(JSON.parse(body) as HeardTrack),
      times: Number(times),
    }));
  }

  async prune(players: string[], beforeMs: number): Promise<void> {
    await this.db
      .deleteFrom('plays')
      .where('player', 'in', players)
      .where('started_at', '<', beforeMs)
      .execute();
  }

  async pruneTracks(beforeMs: number): Promise<void> {
    await this.db.deleteFrom('tracks').where('heard_at', '<', beforeMs).execute();
  }

  private within(player: string, spans: Span[]) {
    return this.db
      .selectFrom('plays')
      .innerJoin('tracks', 'tracks.id', 'plays.track')
      .where('player', '=', player)
      .where((eb) =>
        eb.or(
          spans.map(([fromMs, toMs]) =>
            eb('started_at', '>=', fromMs).and('started_at', '<', toMs),
          ),
        ),
      );
  }
}
