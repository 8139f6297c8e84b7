import { of } from 'rxjs';
import { isSamePlayer, playerKey, type Player } from '../../domain/players/player';
import { Notifier } from '../../ports/notifier';
import { Session } from '../../services/account/session';
import { Bulk } from '../../services/board/bulk';
import { Scope } from '../../services/shared/scope';
import { bindFeature } from '../../wiring/boot/feature';
import board from '../../wiring/features/board';
import { aPlayer, aTrack, aUser } from '../builders';
import { aPlaylist, openSamples } from '../samples/sample-app';
import { openWorkspace, testApp } from '../test-app';

/** The last has the first one's id, under another type. */
const PLAYERS = [
  [1, 'a'],
  [1, 'b'],
  [2, 'a'],
] as const;

/** A browser, a server, and a run of accounts. All of an account's data carries its mark. */
export class World {
  readonly app = testApp();
  readonly session = this.app.root.get(Session);
  /** What the user has asked for and the server has not yet been sent. */
  readonly intents: string[] = [];
  /** A bulk change may be retried and undone, so it covers any number of commands. */
  readonly bulkIntents = new Set<string>();
  readonly beenOffline = new Set<string>();
  /** The player that must be selected, unless it has been offline. */
  chosen: string | null = null;
  /** Where in the network's log the account began, and how far the players have obeyed it. */
  firstCall = 0;
  obeyedCalls = 0;
  visit = 0;
  revision = 0;
  workspace = this.open();

  get mark(): string {
    return `#${this.visit}#`;
  }

  player(index: number): Player {
    const player = this.app.server.players[index];
    if (!player) throw new Error(`No player ${index}`);
    return player;
  }

  /** The mix's name counts the changes, which shows how old any report of the player is. */
  change(player: Player, changes: Partial<Player>): void {
    this.app.server.update(player, { ...changes, mixName: String(++this.revision) });
  }

  newTrack() {
    const id = `${this.mark}${++this.revision}`;
    return aTrack({ id, code: id, title: id });
  }

  toggleOnline(index: number): void {
    const player = this.player(index);
    this.beenOffline.add(playerKey(player));
    this.change(player, { lastCheckin: player.lastCheckin ? null : player.reportedAtS });
  }

  onServer(player: Player): Player | undefined {
    return this.app.server.players.find((other) => isSamePlayer(player, other));
  }

  open() {
    const { server, network, clock } = this.app;
    const mark = `#${++this.visit}#`;
    this.intents.length = 0;
    this.chosen = null;
    this.firstCall = this.obeyedCalls = network.calls.length;
    server.user = aUser({ id: mark });
    server.votes.clear();
    server.players = PLAYERS.map(([typeId, id]) =>
      aPlayer({
        typeId,
        foreignId: mark + id,
        zoneId: mark + typeId + id,
        mixName: '0',
        track: this.newTrack(),
      }),
    );
    this.session.signIn(mark, 'password').subscribe();
    clock.advance();

    const playlists = [aPlaylist({ code: mark })];
    const workspace = openSamples(openWorkspace(this.app), { playlists });
    const start = bindFeature(workspace.container, board);
    workspace.container.rebind(Notifier).toConstantValue({
      isSupported: () => false,
      isAllowed: () => false,
      ask: () => of(false),
      notify: () => {},
    });
    start();
    workspace.get(Bulk);
    // As the app's root view does it.
    const scope = workspace.get(Scope);
    scope.run(this.session.state$, ({ status }) => status === 'signed-in' || scope.end());
    clock.advance();
    return { ...workspace, playlists };
  }
}
