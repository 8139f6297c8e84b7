import type { Command } from '../../domain/playback/command';
import type { Player } from '../../domain/players/player';
import type { PlaybackApi, SendOptions } from '../../ports/playback-api';
import { path } from '../http/form';
import type { HttpClient } from '../http/http-client';
import { readList } from '../http/paging';
import { mixesReply } from './mix-replies';

export class HttpPlaybackApi implements PlaybackApi {
  constructor(private readonly http: HttpClient) {}

  send({ zonePlayerId }: Player, command: Command, options?: SendOptions) {
    if (command.kind !== 'mix') {
      const change =
        command.kind === 'volume' ? { volume: command.percent } : { mute: command.muted };
      return this.http.write('PATCH', path`/location_zone_player/${zonePlayerId}`, change, options);
    }
    const { mixId, loop, durationS, shuffle } = command.playback;
    const fields = {
      location_zone_player_id: zonePlayerId,
      custom_playlist_id: mixId,
      use_cache: 'yes',
      loop,
      playback_duration: durationS,
      should_shuffle: shuffle,
    };
    return this.http.write('POST', '/v3/station/switch', fields, options);
  }

  skip({ foreignId }: Player, trackId: string, options?: SendOptions) {
    return this.http.write('POST', path`/track/skip/${foreignId}/${trackId}`, undefined, options);
  }

  mixes(zoneId: string, options?: SendOptions) {
    return readList(this.http, path`/custom_lists/location_zone/${zoneId}`, mixesReply, options);
  }
}
