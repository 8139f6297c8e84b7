import { playerKey, type Player } from '../../src/domain/players/player';
import { asFailure, type Failure } from '../../src/domain/shared/failure';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import type { Context } from '../context';
import type { LinkSession } from '../engine/link-session';
import type { Link } from '../storage/links';
import type { PassCalls } from './pass-calls';
import { RecentCalls } from './recent-calls';

const READ_GAP_MS = 10_000;
/** A request for more rooms than this reads the list. */
const MOST_ONE_BY_ONE = 12;
/** The list of 5,000 players is read once a minute at most. */
const GAP_MS_A_ROW = 12;
const WATCHED_MS = 30_000;
const KEPT_MS = 10 * MINUTE_MS;

export interface Reading {
  /** Null for a room that the API no longer gives the link. */
  report: Player | null;
  askedAtMs: number;
}

interface Attempt {
  atMs: number;
  done: Promise<void>;
  failure?: Failure;
}

/** What one link's rooms play. However many phones ask, they share each read. */
export class RoomReadings {
  private readonly readings = new Map<string, Reading>();
  private readonly attempts = new Map<string, Attempt>();
  /** When each room was last asked for, oldest first. */
  private readonly watched = new Map<string, number>();
  private readonly reads: RecentCalls;
  private list: Attempt & { calls: number; rows: number };

  constructor(
    private readonly context: Context,
    private readonly session: LinkSession,
    private readonly calls: PassCalls,
    private readonly instances: () => Promise<number>,
  ) {
    this.reads = new RecentCalls(context.clock);
    this.list = { atMs: -Infinity, done: Promise.resolve(), calls: 1, rows: 0 };
    session.onList = (rows, askedAtMs) => this.hearPoll(rows, askedAtMs);
  }

  /**
   * A reading that has only just fallen due is given at once, and read again meanwhile, so that an
   * open page never waits for the API. `failure` is why one of these could not be read again.
   */
  async of(link: Link, players: string[]) {
    const [gapMs, { reads }] = [
      READ_GAP_MS * (await this.instances()),
      await this.calls.share(link),
    ];
    const nowMs = this.context.clock.now();
    this.watch(players, nowMs);
    const ageOf = (player: string) => nowMs - (this.readings.get(player)?.askedAtMs ?? -Infinity);
    const due = players.filter(
      (player) => ageOf(player) >= gapMs && nowMs - this.attemptAt(player).atMs >= gapMs,
    );
    const isAffordable = (this.watched.size * MINUTE_MS) / gapMs <= reads;
    if (isAffordable && due.length <= MOST_ONE_BY_ONE) {
      if (this.reads.count() + due.length <= reads)
        for (const player of due) this.readOne(link, player, nowMs);
    } else if (due.length) {
      const { atMs, calls, rows } = this.list;
      const listGapMs = Math.max(gapMs, rows * GAP_MS_A_ROW, (calls / reads) * MINUTE_MS);
      if (nowMs - atMs >= listGapMs) this.readList(link, nowMs);
    }
    const old = players.filter((player) => ageOf(player) >= 2 * gapMs);
    await Promise.all(new Set(old.map((player) => this.attemptAt(player).done)));

    const failed = players.find((player) => {
      const { failure, atMs } = this.attemptAt(player);
      return failure && atMs > (this.readings.get(player)?.askedAtMs ?? -Infinity);
    });
    return {
      readings: players.map((player) => this.readings.get(player)),
      failure: failed ? this.attemptAt(failed).failure : undefined,
    };
  }

  /** The last that would have shown this room. */
  private attemptAt(player: string): Attempt {
    const own = this.attempts.get(player);
    return own && own.atMs > this.list.atMs ? own : this.list;
  }

  private watch(players: string[], nowMs: number): void {
    for (const player of players) {
      this.watched.delete(player);
      this.watched.set(player, nowMs);
    }
    for (const [player, atMs] of this.watched) {
      if (nowMs - atMs <= WATCHED_MS) break;
      this.watched.delete(player);
    }
  }

  private keep(player: string, report: Player | null, askedAtMs: number): void {
    if (askedAtMs < (this.readings.get(player)?.askedAtMs ?? -Infinity)) return;
    this.readings.set(player, { report: report && { ...report, lastFive: [] }, askedAtMs });
  }

  private readOne(link: Link, player: string, atMs: number): void {
    this.reads.add();
    const ref = { typeId: parseInt(player), foreignId: player.slice(player.indexOf('-') + 1) };
    const attempt: Attempt = {
      atMs,
      done: this.calls
        .ask(link, (api) => api.player(ref))
        .then(
          (report) => this.keep(player, report, atMs),
          (error: unknown) => {
            const failure = asFailure(error);
            if (['absent', 'forbidden'].includes(failure.kind) && this.session.known)
              this.keep(player, null, atMs);
            else attempt.failure = failure;
          },
        ),
    };
    this.attempts.set(player, attempt);
  }

  private readList(link: Link, atMs: number): void {
    const { api } = this.session;
    const callsBefore = api.budget.listCalls;
    const read = async () => {
      const { rows, isCut } = await this.calls.ask(link, () => api.list({ withTracks: true }));
      // An empty list may be a passing fault.
      if (rows.length && !isCut)
        for (const player of this.watched.keys()) this.keep(player, null, atMs);
      for (const row of rows) this.keep(playerKey(row), row, atMs);
      attempt.rows = rows.length;
    };
    const attempt: RoomReadings['list'] = {
      ...this.list,
      atMs,
      failure: undefined,
      done: read()
        .catch((error: unknown) => void (attempt.failure = asFailure(error)))
        .then(() => {
          // It may come in pages.
          attempt.calls = Math.max(api.budget.listCalls - callsBefore, 1);
          this.reads.add(attempt.calls);
        }),
    };
    this.list = attempt;
  }

  /** The link's own poll costs the passes nothing. Once no page is open, it frees the memory. */
  private hearPoll(rows: Player[], askedAtMs: number): void {
    if (askedAtMs - ([...this.watched.values()].at(-1) ?? -Infinity) <= KEPT_MS)
      for (const row of rows) this.keep(playerKey(row), row, askedAtMs);
    else for (const all of [this.readings, this.attempts, this.watched]) all.clear();
  }
}
