import { map, type Observable } from 'rxjs';
import {
  endMixInRoom,
  listRooms,
  muteRoom,
  playMixInRoom,
  setRoomVolume,
  skipInRoom,
} from '../../contract/autopilot/rooms';
import type { Route } from '../../contract/autopilot/route';
import { passTokenIn } from '../../domain/pass-page/token';
import type { Command } from '../../domain/playback/command';
import { playerKey, type PlayerRef } from '../../domain/players/player';
import type { Config } from '../../domain/shared/config';
import type { Clock } from '../../ports/clock';
import type { PassAddress, PassPageApi } from '../../ports/pass-page-api';
import { autopilotCall, autopilotReply, type AutopilotRequest } from '../http/autopilot-call';
import { exchange, type Transport } from '../http/exchange';
import { readingOf } from './room-replies';

/** Calls Autopilot alone, and knows nothing of any sign-in that the browser has. */
export class HttpPassPageApi implements PassPageApi {
  constructor(
    private readonly config: Config,
    private readonly address: PassAddress,
    private readonly transport: Transport,
    private readonly clock: Clock,
  ) {}

  read() {
    return this.call(listRooms).pipe(map((reply) => readingOf(reply, this.clock.now())));
  }

  send(player: PlayerRef, command: Command): Observable<void> {
    const id = playerKey(player);
    switch (command.kind) {
      case 'volume':
        // A model's steps need not be whole.
        return this.call(setRoomVolume, { id, body: { volume: Math.round(command.percent) } });
      case 'mute':
        return this.call(muteRoom, {
          id,
          body: { muted: command.muted, minutes: command.minutes },
        });
      case 'mix': {
        const { name, durationS } = command.playback;
        return this.call(playMixInRoom, { id, body: { mix: name, minutes: durationS / 60 } });
      }
    }
  }

  skip(player: PlayerRef, trackId: string): Observable<void> {
    return this.call(skipInRoom, { id: playerKey(player), body: { trackId } });
  }

  endMix(player: PlayerRef): Observable<void> {
    return this.call(endMixInRoom, { id: playerKey(player) });
  }

  private call<R extends Route>(route: R, request?: AutopilotRequest<R>) {
    const call = autopilotCall(this.config, passTokenIn(this.address.fragment), route, request);
    return exchange(this.transport, this.clock, call).pipe(
      map((answer) => autopilotReply(route, answer)),
    );
  }
}
