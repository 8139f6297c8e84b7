import { map } from 'rxjs';
import { roomKey } from '../../domain/pass-page/pass-room';
import { playerKey, type Player } from '../../domain/players/player';
import type { Commands } from '../playback/commands';
import type { Scope } from '../shared/scope';
import type { Stream } from '../shared/stream';
import type { OpenPass } from './open-pass';

/**
 * Takes the place of `Mutes`. Autopilot knows of every phone's mute and ends it, so this one has
 * nothing to remember, and no volume to put back.
 */
export class PassMutes {
  /** By `playerKey`: those that a pass has muted, whether or not their players say so. */
  readonly unconfirmed$: Stream<ReadonlySet<string>>;

  constructor(
    private readonly commands: Commands,
    pass: OpenPass,
    scope: Scope,
  ) {
    const muted$ = pass.state$.pipe(
      map(({ reading }) => reading?.rooms.filter(({ mutedUntilMs }) => mutedUntilMs !== null)),
      map((rooms) => new Set(rooms?.map(roomKey))),
    );
    this.unconfirmed$ = scope.stream(muted$, new Set());
  }

  mayBeMuted(player: Player): boolean {
    const accepted = this.commands.accepted('mute', player)?.command;
    if (accepted?.kind === 'mute') return accepted.muted;
    return player.muted || this.unconfirmed$.value.has(playerKey(player));
  }
}
