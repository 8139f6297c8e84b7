import { of } from 'rxjs';
import { mixNamed } from '../../domain/pass-page/pass-room';
import type { Command } from '../../domain/playback/command';
import type { Player } from '../../domain/players/player';
import { whole } from '../../domain/shared/listing';
import type { PassPageApi } from '../../ports/pass-page-api';
import type { PlaybackApi } from '../../ports/playback-api';
import type { OpenPass } from './open-pass';

/** Takes now playing's commands through a pass. */
export class PassPlayback implements PlaybackApi {
  constructor(
    private readonly api: PassPageApi,
    private readonly pass: OpenPass,
  ) {}

  send(player: Player, command: Command) {
    return this.pass.whileOpen(() => this.api.send(player, command));
  }

  skip(player: Player, trackId: string) {
    return this.pass.whileOpen(() => this.api.skip(player, trackId));
  }

  endMix(player: Player) {
    return this.pass.whileOpen(() => this.api.endMix(player));
  }

  mixes() {
    return of(whole((this.pass.state$.value.reading?.mixes ?? []).map(mixNamed)));
  }
}
