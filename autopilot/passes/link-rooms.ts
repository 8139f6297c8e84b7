import { playerKey, type Player } from '../../src/domain/players/player';
import { HOUR_MS } from '../../src/domain/shared/time-units';
import type { Context } from '../context';
import { MixCache } from '../engine/mix-cache';
import type { LinkSession } from '../engine/link-session';
import type { Link } from '../storage/links';
import { PassCalls } from './pass-calls';
import { readRoomFacts, type RoomFacts } from './room-facts';
import { RoomReadings } from './room-readings';

const FACTS_KEPT_MS = 10_000;

/** What all the passes of one link share on this instance. */
export class LinkRooms {
  readonly calls: PassCalls;
  readonly readings: RoomReadings;
  readonly mixes: MixCache;
  /** By player, the track that a pass has skipped last. */
  readonly skipped = new Map<string, string>();
  private facts = new Map<string, Promise<Map<string, RoomFacts>>>();
  private factsOf = { atMs: -HOUR_MS, wakeCount: -1 };
  /** The rooms whose facts were asked for since they were last read afresh. */
  private wanted = new Map<string, Player>();

  constructor(
    private readonly context: Context,
    session: LinkSession,
    instances: () => Promise<number>,
  ) {
    this.calls = new PassCalls(context, session, instances);
    this.readings = new RoomReadings(context, session, this.calls, instances);
    this.mixes = new MixCache(session.api.playback, context.clock);
  }

  /** For a page. A chain's plans take long to load, so all the open pages' rooms share one load. */
  async factsFor({ wakeCount }: Link, reports: Player[]): Promise<(RoomFacts | undefined)[]> {
    const atMs = this.context.clock.now();
    let lacking = reports.filter((report) => !this.facts.has(playerKey(report)));
    if (atMs - this.factsOf.atMs >= FACTS_KEPT_MS || wakeCount !== this.factsOf.wakeCount) {
      lacking = [...this.wanted.values(), ...reports];
      [this.facts, this.wanted, this.factsOf] = [new Map(), new Map(), { atMs, wakeCount }];
    }
    if (lacking.length) {
      const read = readRoomFacts(this.context, lacking);
      for (const report of lacking) this.facts.set(playerKey(report), read);
    }
    return Promise.all(
      reports.map(async (report) => {
        const player = playerKey(report);
        this.wanted.set(player, report);
        return (await this.facts.get(player))?.get(player);
      }),
    );
  }

  /** After a pass has changed them. */
  forgetFacts(player: string): void {
    this.facts.delete(player);
  }
}
