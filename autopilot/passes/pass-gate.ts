import type { Problem } from '../../src/contract/autopilot/problem';
import type { Route } from '../../src/contract/autopilot/route';
import { actionsOpenTo, type PassAction } from '../../src/domain/passes/pass';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import { hashOf } from '../access/callers';
import { Memo } from '../access/memo';
import type { Context } from '../context';
import type { LinkSession, LinkSessions } from '../engine/link-session';
import { Refusal, type RefusalKind } from '../refusal';
import { Rate } from '../rules/rate';
import { passStatusOf, type StoredPass } from '../rules/stored-pass';
import type { Link } from '../storage/links';
import type { User } from '../../src/domain/account/user';
import { LinkRooms } from './link-rooms';

const WRONG_A_MINUTE = 20;
const INSTANCES_KEPT_MS = 10_000;

/** What a use of a pass works with, once it has been let in. */
export interface PassRequest extends Context {
  pass: StoredPass;
  link: Link;
  maker: User;
  /** Those of its actions that its maker may take now. */
  may: PassAction[];
  /** Those of its players that its maker has now, each with its `placeKeyOf`. */
  players: ReadonlyMap<string, string>;
  rooms: LinkRooms;
}

const CLOSED = {
  unknown: ['unauthenticated', 'This pass is not known. Scan its card again, or ask your manager.'],
  revoked: ['unauthenticated', 'This pass has been revoked. Ask your manager for a new one.'],
  replaced: ['unauthenticated', 'This pass has been replaced. Ask your manager for its new card.'],
  ended: ['unauthenticated', 'This pass has ended. Ask your manager for a new one.'],
  suspended: ['forbidden', 'This pass is on hold. Ask your manager to confirm it.'],
  stopped: ['forbidden', 'This pass has stopped. Ask your manager to turn Autopilot on again.'],
} satisfies Record<string, [RefusalKind, string]>;

function closed(why: keyof typeof CLOSED): Refusal {
  const reason: Problem['reason'] = `pass-${why}`;
  return new Refusal(CLOSED[why][0], CLOSED[why][1], { reason });
}

const notAllowed = () =>
  new Refusal('forbidden', 'This pass does not allow that. Ask your manager.');

/** Judges a pass by the database alone, so that no token, right or wrong, ever goes to the API. */
export class PassGate {
  private readonly wrong: Rate;
  private readonly instances: Memo<number>;
  private readonly rooms = new WeakMap<LinkSession, LinkRooms>();

  constructor(
    private readonly context: Context,
    private readonly sessions: LinkSessions,
  ) {
    this.wrong = new Rate(WRONG_A_MINUTE, context.monotonicNow);
    this.instances = new Memo(context.clock, INSTANCES_KEPT_MS);
  }

  /** `network` is the caller's, by `networkOf`. */
  async admit(token: string, network: string, route: Route): Promise<PassRequest> {
    const { storage, clock } = this.context;
    const { pass, link } = await this.working(hashOf(token), network);
    const { access, passMay, method } = route;
    if (passMay ? !pass.may.includes(passMay) : access !== 'pass') throw notAllowed();

    const rooms = this.roomsOf(link);
    const maker = await rooms.calls.maker(link, method !== 'GET');
    const may = actionsOpenTo(maker, pass.may);
    if (passMay && !may.includes(passMay)) throw notAllowed();
    if (Math.abs(clock.now() - (pass.usedAtMs ?? 0)) >= MINUTE_MS)
      await storage.passes.noteUsed(pass.id, clock.now());
    const players = await storage.accessPeriods.presentAmong(pass.maker, pass.players);
    return { ...this.context, pass, link, maker, may, players, rooms };
  }

  /** A valid pass is looked up first, so wrong ones from its address cannot lock it out. */
  private async working(hash: string, network: string) {
    const { storage, clock } = this.context;
    const pass = await storage.passes.byToken(hash);
    if (!pass)
      throw this.wrong.take(network)
        ? closed('unknown')
        : new Refusal('too-often', 'Too many wrong passes were tried from here. Wait a minute.');
    if (pass.status === 'revoked') throw closed('revoked');
    if (pass.tokenHash !== hash) throw closed('replaced');
    const link = await storage.links.of(pass.maker);
    const status = passStatusOf(pass, link?.status === 'on', clock.now());
    if (status !== 'active' || !link) throw closed(status === 'active' ? 'stopped' : status);
    return { pass, link };
  }

  private roomsOf({ userId }: Link): LinkRooms {
    const { storage, clock } = this.context;
    const session = this.sessions.of(userId);
    const instances = () =>
      this.instances.get('', async () => (await storage.leases.instanceCount(clock.now())) || 1);
    const rooms = this.rooms.get(session) ?? new LinkRooms(this.context, session, instances);
    this.rooms.set(session, rooms);
    return rooms;
  }
}
