import type { Container } from 'inversify';
import type { User } from '../domain/account/user';
import type { Location } from '../domain/locations/location';
import type { Mix } from '../domain/playback/mix';
import { isSamePlayer, type Player, type PlayerRef } from '../domain/players/player';
import { NO_OPINION, type Opinion } from '../domain/players/track';
import { whole } from '../domain/shared/listing';
import type { VoteSubject } from '../domain/votes/vote-subject';
import { AccountApi } from '../ports/account-api';
import type { Clock } from '../ports/clock';
import { LocationsApi } from '../ports/locations-api';
import { PlaybackApi } from '../ports/playback-api';
import { PlayersApi } from '../ports/players-api';
import { UsageLog, type UsageEvent } from '../ports/usage-log';
import { VotesApi } from '../ports/votes-api';
import { aMix, aPlayer, aUser } from './builders';
import type { FakeNetwork } from './fake-network';

const done = () => undefined;

/** The API's ports over plain data. Players accept every command, and act only when a test says. */
export class FakeServer {
  user: User = aUser();
  players: Player[] = [aPlayer()];
  mixes: Mix[] = [aMix()];
  locations: Location[] = [];
  readonly votes = new Map<string, Opinion>();
  readonly events: UsageEvent[] = [];

  constructor(
    private readonly network: FakeNetwork,
    private readonly clock: Clock,
  ) {}

  /** What the player reports from now on. */
  update(ref: PlayerRef, changes: Partial<Player>): void {
    this.players = this.players.map((player) =>
      isSamePlayer(ref, player) ? { ...player, ...changes } : player,
    );
  }

  bind(container: Container): void {
    const call = this.network.call.bind(this.network);
    container.rebind(UsageLog).toConstantValue({ record: (event) => void this.events.push(event) });
    container.rebind(AccountApi).toConstantValue({
      signIn: call('signIn', () => ({ accessToken: 'new', refreshToken: null, expiresAt: null })),
      signOut: call('signOut', done),
      user: call('user', () => this.user),
      sendResetLink: call('sendResetLink', done),
      resetPassword: call('resetPassword', done),
      completeForcedReset: call('completeForcedReset', () => {
        this.user = { ...this.user, mustResetPassword: false };
      }),
    });
  }

  bindWorkspace(container: Container): void {
    const call = this.network.call.bind(this.network);
    container.rebind(PlayersApi).toConstantValue({
      first: call('first', (ref) => this.report(ref) ?? this.report(this.players[0] ?? null)),
      one: call('one', (ref) => this.report(ref)),
      all: call('all', () => whole(this.players.map((player) => this.stamp(player)))),
    });
    container.rebind(PlaybackApi).toConstantValue({
      send: call('send', done),
      skip: call('skip', done),
      mixes: call('mixes', () => whole(this.mixes)),
    });
    container
      .rebind(LocationsApi)
      .toConstantValue({ all: call('locations', () => whole(this.locations)) });
    container.rebind(VotesApi).toConstantValue({
      reasons: call('reasons', () => ({
        love: whole([{ id: '1', name: 'Fits our brand' }]),
        leave: whole([{ id: '2', name: 'Too slow' }]),
      })),
      inZone: call('inZone', () => new Map(this.votes)),
      vote: call('vote', (subject, vote) =>
        this.hold(subject, { vote: vote === 'love' || vote === 'leave' ? vote : null }),
      ),
      saveNote: call('saveNote', (subject, note) => this.hold(subject, note)),
      deleteNotePart: call('deleteNotePart', (subject, part) =>
        this.hold(subject, part === 'comment' ? { comment: '' } : { reasonId: null }),
      ),
    });
  }

  private hold({ track }: VoteSubject, change: Partial<Opinion>): void {
    this.votes.set(track.code, { ...NO_OPINION, ...this.votes.get(track.code), ...change });
  }

  private report(ref: PlayerRef | null): Player | null {
    const player = this.players.find((candidate) => isSamePlayer(ref, candidate));
    return player ? this.stamp(player) : null;
  }

  /** Keeps each player's time since check-in as the test gave it, however long the test runs. */
  private stamp(player: Player): Player {
    const reportedAtS = Math.floor(this.clock.now() / 1000);
    const lastCheckin = player.lastCheckin && player.lastCheckin + reportedAtS - player.reportedAtS;
    return { ...player, lastCheckin, reportedAtS, receivedAtMs: this.clock.now() };
  }
}
