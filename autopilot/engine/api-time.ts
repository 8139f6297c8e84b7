import { isOnline, ONLINE_WITHIN_S, playerKey, type Player } from '../../src/domain/players/player';
import type { Listing } from '../../src/domain/shared/listing';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import type { Context } from '../context';
import { agree } from '../rules/clock-fault';

const ONLINE_MS = ONLINE_WITHIN_S * 1000;
/** A check-in can reach the list this long after its time, or seem this far ahead. */
const SLACK_MS = MINUTE_MS;
/** A page that seems older than this was read before the machine's clock leapt. */
const LONGEST_READ_MS = 10 * MINUTE_MS;

/** A player's latest check-in. Its other times are on the monotonic clock. */
interface Checkin {
  atS: number;
  /** When the last list that lacked it was read, if it replaced an earlier one. */
  afterMs?: number;
  /** So did the one before it, not long ago. */
  isMoving?: boolean;
}

interface Reading {
  /** On the monotonic clock. */
  readAtMs: number;
  dateMs: number;
  timeMs: number;
  isSure: boolean;
}

function checkinAfter(before: Checkin | undefined, atS: number, lastReadMs: number): Checkin {
  if (!before || atS < before.atS) return { atS };
  if (atS === before.atS) return before;
  const isMoving = lastReadMs - (before.afterMs ?? -Infinity) <= ONLINE_MS;
  return { atS, afterMs: lastReadMs, isMoving };
}

/**
 * The API's time, as one link's lists show it. A reply's `Date` may be wrong, and so may the
 * machine's clock, so the players' check-ins choose between those and the time of the lists before.
 */
export class ApiTime {
  private checkins = new Map<string, Checkin>();
  private last?: Reading;
  /** The last one that was sure. */
  private believed?: Reading;

  constructor(private readonly context: Pick<Context, 'clock' | 'monotonicNow' | 'clockWatch'>) {}

  /**
   * The list with a `reportedAtS` that can be trusted. It is not sure if it alone says that the
   * API's time has leapt, and must then stay out of the history.
   */
  stamp(listing: Listing<Player>): Listing<Player> & { isSure: boolean } {
    const newest = listing.rows.at(-1);
    if (!newest) return { ...listing, isSure: true };
    const [nowMs, readAtMs] = [this.context.clock.now(), this.context.monotonicNow()];
    const ageOf = ({ receivedAtMs }: Player) =>
      receivedAtMs <= nowMs && nowMs - receivedAtMs < LONGEST_READ_MS ? nowMs - receivedAtMs : 0;
    const dateMs = newest.reportedAtS * 1000 + ageOf(newest);
    const reading = this.readingOf(listing.rows, { readAtMs, dateMs }, nowMs);

    const checkins = new Map<string, Checkin>();
    const rows = listing.rows.map((row) => {
      const timeMs = reading.timeMs - ageOf(row);
      const player = agree(row.reportedAtS * 1000, timeMs)
        ? row
        : { ...row, reportedAtS: Math.floor(timeMs / 1000) };
      if (row.lastCheckin === null) return player;
      const key = playerKey(row);
      const lastReadMs = this.last?.readAtMs ?? readAtMs;
      const checkin = checkinAfter(this.checkins.get(key), row.lastCheckin, lastReadMs);
      checkins.set(key, checkin);
      if (!checkin.isMoving || isOnline(player)) return player;
      // Whichever clock dated it, it came after the list that lacked it.
      const earliestMs = reading.timeMs - (readAtMs - (checkin.afterMs ?? readAtMs));
      return { ...player, lastCheckin: Math.max(checkin.atS, Math.floor(earliestMs / 1000)) };
    });
    [this.checkins, this.last] = [checkins, reading];
    if (reading.isSure) this.believed = reading;
    return { ...listing, rows, isSure: reading.isSure };
  }

  private readingOf(
    rows: Player[],
    read: Pick<Reading, 'readAtMs' | 'dateMs'>,
    nowMs: number,
  ): Reading {
    const [{ readAtMs, dateMs }, { last, believed }] = [read, this];
    const witnesses = this.witnessesIn(rows, readAtMs - (last?.readAtMs ?? readAtMs));
    // A cache that repeats one reply says nothing of the time since.
    if (last && !witnesses.length && Math.abs(dateMs - last.dateMs) < 1000)
      return { ...last, readAtMs };

    const { clockWatch } = this.context;
    const advanced = (earlier: Reading) => earlier.timeMs + readAtMs - earlier.readAtMs;
    const expectedMs = believed ? advanced(believed) : clockWatch.steadyNow();
    const isSeconded = agree(dateMs, nowMs) && !clockWatch.fault();
    const votesFor = (ms: number) =>
      witnesses.filter(([fromMs, toMs]) => fromMs <= ms && ms <= toMs).length;
    // In a tie, the earlier one wins.
    const winnerMs = [isSeconded || !believed ? dateMs : expectedMs, dateMs, expectedMs, nowMs]
      .map((ms) => ({ ms, votes: votesFor(ms) }))
      .reduce((best, other) => (other.votes > best.votes ? other : best)).ms;
    const timeMs = agree(winnerMs, dateMs) ? dateMs : winnerMs;
    const isSure =
      (isSeconded && timeMs === dateMs) ||
      agree(timeMs, expectedMs) ||
      (last !== undefined && agree(timeMs, advanced(last)));
    return { ...read, timeMs, isSure };
  }

  /** For each check-in that is new, the times at which a list would be likely to show it first. */
  private witnessesIn(rows: Player[], sinceLastMs: number): [fromMs: number, toMs: number][] {
    return rows.flatMap((row) => {
      const before = this.checkins.get(playerKey(row));
      if (row.lastCheckin === null || row.lastCheckin === before?.atS) return [];
      const atMs = row.lastCheckin * 1000;
      return [[atMs - SLACK_MS, atMs + (before ? sinceLastMs + SLACK_MS : ONLINE_MS)]];
    });
  }
}
