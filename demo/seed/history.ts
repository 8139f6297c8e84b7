import type { Context } from '../../autopilot/context';
import type { TimeRange } from '../../autopilot/rules/history-cursor';
import { overlapMs, without, type Span } from '../../autopilot/rules/spans';
import type { NewPlay } from '../../autopilot/storage/plays';
import { Dice } from '../../mock-api/media/dice';
import type { World } from '../../mock-api/world';
import { STRIP_DAYS } from '../../src/domain/history/uptime';
import { playerKey, playerState, type Player } from '../../src/domain/players/player';
import { placeKeyOf } from '../../src/domain/schedules/planner';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/domain/shared/time-units';

/** One store in so many fails again and again, and two of the manager's rooms do. */
const CHRONIC_EVERY = 300;
const CHRONIC = ['1-102', '1-106'];
/** Autopilot itself was away, so that the demo shows what unknown time looks like. */
const AWAY_DAYS_AGO: Span = [17.9, 15.6];
const FAVOURITES = 4;
/** A room's month takes about half a megabyte. */
const MOST_ROOMS_FILLED = 4;

const diceFor = (world: World, player: string) =>
  new Dice(
    [...player].reduce(
      (seed, message) => Math.imul(seed, 31) + message.charCodeAt(0),
      world.settings.seed,
    ),
  );

/** Stands in for the month that a new Autopilot has not seen. */
export class DemoHistory {
  private readonly filled = new Map<string, Promise<number | null>>();
  private readonly known: Span;
  private readonly away: Span;

  constructor(
    private readonly context: Context,
    private readonly world: World,
  ) {
    const nowMs = Math.floor(context.clock.now() / 1000) * 1000;
    this.known = [nowMs - (STRIP_DAYS + 1) * DAY_MS, nowMs];
    this.away = AWAY_DAYS_AGO.map((days) => nowMs - Math.round(days * DAY_MS)) as Span;
    context.madeUpUntilMs = nowMs;
  }

  async seed(userId: string, players: Player[]): Promise<void> {
    const { storage } = this.context;
    const [, nowMs] = this.known;
    await storage.accessPeriods.put(
      userId,
      players.map((player) => ({
        player: playerKey(player),
        place: placeKeyOf(player),
        sinceMs: 0,
        notedAtMs: 0,
        absences: 0,
        missedAtMs: null,
        lastSeenMs: null,
      })),
    );
    const watched = players.filter((player) => ['online', 'offline'].includes(playerState(player)));
    await storage.cursors.save(
      watched.map((report) => ({
        player: playerKey(report),
        cursor: { seenAtMs: nowMs - 1000, known: this.known, recent: [], readings: {} },
        ranges: [
          { kind: 'unknown', span: this.away },
          ...this.outagesOf(report).map((span): TimeRange => ({ kind: 'outage', span })),
        ],
      })),
      nowMs,
    );
  }

  /** A month of one room's plays, made when it is first asked for: a fleet's would be millions. */
  async fillPlays(player: string): Promise<void> {
    const filling = this.filled.get(player) ?? this.addPlays(player);
    // The latest last.
    this.filled.delete(player);
    this.filled.set(player, filling);
    for (const [old, untilMs] of [...this.filled].slice(0, -MOST_ROOMS_FILLED)) {
      this.filled.delete(old);
      await this.context.storage.plays.prune([old], (await untilMs) ?? 0);
    }
    await filling;
  }

  private outagesOf(report: Player): Span[] {
    const dice = diceFor(this.world, playerKey(report));
    const isChronic = CHRONIC.includes(playerKey(report)) || dice.between(1, CHRONIC_EVERY) === 1;
    const [fromMs] = this.known;
    const untilMs = (report.lastCheckin ?? 0) * 1000 - HOUR_MS;
    return Array.from({ length: STRIP_DAYS + 1 }, (_, day) => day)
      .filter(() => dice.fraction() < (isChronic ? 0.45 : 0.025))
      .map((day): Span => {
        const startMs = fromMs + day * DAY_MS + dice.between(0, 18 * 60) * MINUTE_MS;
        return [startMs, startMs + dice.between(20, dice.fraction() < 0.4 ? 300 : 55) * MINUTE_MS];
      })
      .filter((span) => span[1] < untilMs && !overlapMs([this.away], span));
  }

  /** Gives the time up to which it has made them up. */
  private async addPlays(player: string): Promise<number | null> {
    const { storage } = this.context;
    const cursor = (await storage.cursors.of([player])).get(player)?.cursor;
    if (cursor?.known?.[0] !== this.known[0]) return null;
    const ranges = (await storage.cursors.ranges([player], 0)).get(player) ?? [];
    // Up to the first real play.
    const real = await storage.plays.of(player, [[0, this.known[1]]], 0, 100);
    const untilMs = Math.min(
      this.known[1],
      cursor.downSinceMs ?? Infinity,
      ...real.map(({ startedAt }) => Date.parse(startedAt)),
    );
    const dice = diceFor(this.world, player);
    const catalogue = this.world.tables.tracks.filter(({ style }) => style);
    const favourites = Array.from({ length: FAVOURITES }, () => dice.pick(catalogue));
    const plays: NewPlay[] = [];
    for (const [fromMs, toMs] of without(
      [this.known[0], untilMs],
      ranges.map(({ span }) => span),
    ))
      for (let startedAtMs = fromMs; startedAtMs < toMs;) {
        const { code, title, artist, cover, duration } = dice.pick(
          dice.fraction() < 0.06 ? favourites : catalogue,
        );
        if (code === plays.at(-1)?.track.code) continue;
        plays.push({
          player,
          startedAtMs,
          track: { code, title, artist, cover, durationS: duration },
        });
        startedAtMs += duration * 1000;
      }
    await storage.edit((edited) => edited.plays.add(plays));
    return untilMs;
  }
}
