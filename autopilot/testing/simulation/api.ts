import type { Command, Report, Room } from './room';
import { DAILY, MIXES, NO_LIST, START_MS, type Person, type Refusal } from './scenario';
import type { World } from './world';

export const API_URL = 'https://api.invalid';
const MIX_NAMES = Object.keys(MIXES);
const [VOLUME, LAST_FIVE] = [{ service_option_id: 35 }, { service_option_name: 'Last 5 Tracks' }];
const TRACK_S = 1200;
const DOUBTFUL: Refusal[] = [500, 'reset', 'silence'];

export const emailOf = (person: Person): string => `${person}@example.com`;

/** What passes between Autopilot's links and the API. */
export interface Witness {
  /** Each list, a visitor's too, before its rooms. */
  gaveList(to: Person, rooms: Room[], isVisit: boolean): void;
  listed(to: Person, room: Room, report: Report): void;
  /** The API has taken it, whether or not the room ever will. */
  commanded(by: Person, room: Room, command: Command): void;
  /** The API has not taken it, and has answered as it does when an answer is lost. */
  leftInDoubt(room: Room, command: Command): void;
  refusedPassword(of: Person): void;
}

/** What passes ask of the API. */
export interface PassWitness {
  /** Every call, with all that it carries. */
  called(by: Person | undefined, text: string, isForPass: boolean): void;
  /** True if this is a pass's volume, which the witness then plays as a change by hand. */
  tookVolume(room: Room, command: Command, fate: Fate): boolean;
  skipped(by: Person, room: Room): void;
}

/** A doubtful one was not taken, and was answered as one whose answer is lost. */
export type Fate = 'taken' | 'taken-in-silence' | 'doubtful' | 'refused';

interface Reply {
  status: number;
  body: unknown;
  headers?: Record<string, string>;
}

type Outcome = Reply | 'reset' | 'silence';

const ok = (data: unknown = []): Reply => ({ status: 200, body: { success: true, data } });
const no = (status: number, message: string): Reply => ({ status, body: { message } });
const tooMany = (waitS: number): Reply => ({
  ...no(429, 'Too Many Attempts.'),
  headers: { 'Retry-After': String(Math.ceil(waitS)) },
});

function refusal(how: Refusal): Outcome {
  if (how === 'page') return { status: 403, body: '<html><h1>Access denied</h1></html>' };
  if (how === 429) return tooMany(60);
  return typeof how === 'number' ? no(how, 'Something went wrong.') : how;
}

const epochS = (atS: number) => Math.floor(START_MS / 1000 + atS);
const mixIdOf = (room: Room, name: string) => `${room.index + 1}0${MIX_NAMES.indexOf(name)}`;

function rowOf(room: Room, { mute, volume, mix, checkinS }: Report) {
  const [id, track] = [room.index + 1, Math.floor(checkinS / TRACK_S)];
  return {
    esTitle: room.title,
    playerTypeId: 1,
    locationZonePlayerId: id,
    locationId: room.store + 1,
    locationName: room.storeName,
    locationZoneName: room.name,
    locationZoneId: id,
    lastCheckin: epochS(checkinS),
    volume,
    clientDidSetMuted: mute,
    currentPlaylistName: mix,
    currentCustomListId: [null, DAILY, NO_LIST].includes(mix as string)
      ? null
      : mixIdOf(room, String(mix)),
    canSkip: true,
    currentTrack: {
      id: track + 1,
      code: `T${track}`,
      duration: TRACK_S,
      playingAt: epochS(track * TRACK_S),
    },
  };
}

/** The calls that Autopilot makes, answered in memory. A person's own token is their name. */
export class Api {
  readonly passwords: Record<Person, string> = { ann: 'first', bob: 'first' };
  /** Autopilot is serving a person, and only a partial list is in the way. */
  isForPerson = false;
  /** Autopilot is serving a pass, whose lists its plans never see. */
  isForPass = false;
  private readonly sessions = new Map<string, Person>();
  private signIns = 0;
  private callsAtS: number[] = [];

  constructor(
    private readonly world: World,
    private readonly rooms: Room[],
    private readonly witness: Witness,
    private readonly passWitness: PassWitness,
  ) {}

  signOut(person: Person): void {
    for (const [token, owner] of this.sessions) if (owner === person) this.sessions.delete(token);
  }

  fetch(url: string, { headers, body }: RequestInit): Promise<Response> {
    const { world } = this;
    const path = url.slice(API_URL.length).split('?')[0] ?? '';
    const token = (headers as Record<string, string>).Authorization?.slice('Bearer '.length) ?? '';
    this.passWitness.called(
      this.sessions.get(token),
      `${url} ${JSON.stringify(headers)} ${body}`,
      this.isForPass,
    );
    const outcome =
      (!this.isForPerson && this.obstacle(path)) ||
      this.answer(path, token, new URLSearchParams(String(body ?? '')));
    if (typeof outcome === 'string' || outcome.status !== 200)
      world.note(`  ${path}: ${typeof outcome === 'string' ? outcome : outcome.status}`);
    if (outcome === 'silence') return new Promise(() => {});
    if (outcome === 'reset') return Promise.reject(new Error('The connection was reset.'));

    const isSignIn = path === '/login' && world.fault('sign-in-limit');
    const limit = isSignIn ? 5 : world.fault('rate-limit')?.perMinute;
    const text = typeof outcome.body === 'string' ? outcome.body : JSON.stringify(outcome.body);
    const head = new Response(null, {
      status: outcome.status,
      headers: {
        Date: new Date(world.nowMs + (world.fault('wrong-date')?.byS ?? 0) * 1000).toUTCString(),
        ...(limit && { 'X-RateLimit-Limit': String(limit) }),
        ...outcome.headers,
      },
    });
    return Promise.resolve(Object.assign(head, { text: async () => text }));
  }

  private obstacle(path: string): Outcome | undefined {
    const { world } = this;
    const [down, wait] = [world.fault('api-down'), world.fault('retry-after')];
    // A sign-in that gets the API's own 400 or 404 has been refused, for all that anybody can tell.
    if (down) return refusal(path === '/login' && Number(down.how) < 429 ? 503 : down.how);
    if (wait) return tooMany(wait.toS - world.nowS);
    this.callsAtS = [...this.callsAtS.filter((atS) => atS > world.nowS - 60), world.nowS];
    if (this.callsAtS.length > (world.fault('rate-limit')?.perMinute ?? Infinity))
      return tooMany(60);
    const how = path === '/user' && world.fault('user-fails')?.how;
    if (how) return how === 'no-id' ? ok({ first_name: 'Ann' }) : refusal(how);
    return undefined;
  }

  private answer(path: string, token: string, form: URLSearchParams): Outcome {
    if (path === '/generate/csrf') return ok({ csrf: 'csrf' });
    if (path === '/login') return this.signIn(form);
    const person = token in this.passwords ? (token as Person) : this.sessions.get(token);
    if (!person) return no(401, 'Unauthenticated.');
    if (path === '/user') return this.user(person);
    if (path === '/v3/player') return this.list(person);
    if (path.startsWith('/v3/player/')) return this.one(person, Number(path.at(-1)) - 1);
    const skipped = path.startsWith('/track/skip/') && this.rooms[Number(path.split('/')[3]) - 1];
    if (skipped) return this.skip(person, skipped);

    const room = this.rooms[Number(form.get('location_zone_player_id') ?? path.at(-1)) - 1];
    if (!room) throw new Error(`The simulation has no ${path}.`);
    if (!path.startsWith('/custom_lists/'))
      return this.command(person, room, commandIn(form, room));
    const names = this.world.fault('no-mixes', room.index) ? [] : MIX_NAMES;
    return ok(names.map((name) => ({ id: mixIdOf(room, name), name, duration: MIXES[name] })));
  }

  private signIn(form: URLSearchParams): Reply {
    const person = form.get('email')?.split('@')[0] as Person;
    if (form.get('password') !== this.passwords[person]) {
      this.witness.refusedPassword(person);
      return no(401, 'These credentials do not match our records.');
    }
    const token = `token-${++this.signIns}`;
    this.sessions.set(token, person);
    return ok({ access_token: token });
  }

  private user(person: Person): Reply {
    const lacksVolume = person === 'bob' && this.world.fault('bob-lacks-option');
    const options = lacksVolume ? [LAST_FIVE] : [VOLUME, LAST_FIVE];
    return ok({ id: person, email: emailOf(person), service_options: options });
  }

  private one(person: Person, index: number): Reply {
    const room = !this.world.lackOf(person, index) && this.rooms[index];
    return ok({ players: room ? [rowOf(room, room.report())] : [] });
  }

  private skip(by: Person, room: Room): Outcome {
    const refused = this.world.fault('writes-refused', room.index);
    if (refused) return refusal(refused.how);
    this.passWitness.skipped(by, room);
    return this.accepted(room);
  }

  private accepted(room: Room): Outcome {
    const lost = this.world.fault('answers-lost', room.index);
    return lost ? refusal(lost.how) : ok();
  }

  private fateIn({ index }: Room): Fate {
    const refused = this.world.fault('writes-refused', index);
    if (refused) return DOUBTFUL.includes(refused.how) ? 'doubtful' : 'refused';
    return this.world.fault('answers-lost', index)?.how === 'silence'
      ? 'taken-in-silence'
      : 'taken';
  }

  private list(person: Person): Reply {
    const { world } = this;
    const shown: string[] = [];
    const listed = this.rooms.filter(({ index }) => !world.lackOf(person, index));
    if (this.isForPass) return ok({ players: listed.map((room) => rowOf(room, room.report())) });
    this.witness.gaveList(person, listed, this.isForPerson);
    const rows = listed.flatMap((room) => {
      const report = room.report();
      const { mute, volume, mix, checkinS } = report;
      if (!this.isForPerson) this.witness.listed(person, room, report);
      shown.push(`${room.title} ${mute}/${volume}/${mix} ${Math.round(world.nowS - checkinS)}s`);
      const twin = { mute: false, volume: 10, mix: DAILY, checkinS: -86_400 };
      const reports = world.fault('stale-twin', room.index) ? [twin, report] : [report];
      return reports.map((one) => rowOf(room, one));
    });
    if (!this.isForPerson) world.note(`  ${person}'s list: ${shown.join(', ')}`);
    return ok({ players: rows });
  }

  private command(by: Person, room: Room, command: Command): Outcome {
    const { world } = this;
    const refused = world.fault('writes-refused', room.index);
    const { kind, value, lastsS } = command;
    const length = lastsS ? ` for ${lastsS} s` : '';
    world.note(`Autopilot sends ${room.title} ${kind} ${value}${length}, as ${by}`);
    const fate = this.fateIn(room);
    if (this.passWitness.tookVolume(room, command, fate))
      return refused ? refusal(refused.how) : this.accepted(room);
    if (fate === 'doubtful') this.witness.leftInDoubt(room, command);
    if (refused) return refusal(refused.how);
    this.witness.commanded(by, room, command);
    if (room.takesCommands) room.receive(command);
    return this.accepted(room);
  }
}

function commandIn(form: URLSearchParams, room: Room): Command {
  if (form.has('mute')) return { kind: 'mute', value: form.get('mute') === '1' };
  if (form.has('volume')) return { kind: 'volume', value: Number(form.get('volume')) };
  const name = MIX_NAMES.find((one) => mixIdOf(room, one) === form.get('custom_playlist_id'));
  return { kind: 'mix', value: name ?? DAILY, lastsS: Number(form.get('playback_duration')) };
}
