import { map } from 'rxjs';
import { PlayerType } from '../../domain/players/player';
import type { Note } from '../../domain/players/track';
import type { Config } from '../../domain/shared/config';
import type { VoteCall } from '../../domain/votes/opinion';
import type { VoteSubject } from '../../domain/votes/vote-subject';
import type { VotesApi } from '../../ports/votes-api';
import { path, type FormFields } from '../http/form';
import type { HttpClient } from '../http/http-client';
import { reasonsReply, zoneVotesReply } from './vote-replies';

const VOTE_WORDS = { love: 'positive', leave: 'negative', neutral: 'neutral' };

interface NoteCalls {
  postTo: string;
  deleteAt: string;
  fields: FormFields;
}

/** Samples, WSL players and the other players each have their own calls for the same thing. */
function noteCalls(subject: VoteSubject, part: 'comment' | 'reason', note?: Note): NoteCalls {
  const { player, stationCode, track } = subject;
  const comment = note?.comment || undefined;
  const snakeCase = { track_code: track.code, vote_reason_id: note?.reasonId, comment };
  if (!player) {
    return {
      postTo: `/station/vote/${part}`,
      deleteAt: path`/station/vote/${part}/${stationCode}/${track.code}`,
      fields: { station_code: stationCode, ...snakeCase },
    };
  }
  if (player.typeId === PlayerType.wsl) {
    return {
      postTo: `/location_zone/vote/${part}`,
      deleteAt: path`/location_zone/vote/${part}/${player.foreignId}/${track.code}`,
      fields: { location_zone_player_id: player.zonePlayerId, ...snakeCase },
    };
  }
  const postTo = path`/v3/vote/${part}/${player.typeId}/${player.foreignId}`;
  return {
    postTo,
    deleteAt: postTo + path`/${track.code}`,
    fields: { trackCode: track.code, voteReasonId: note?.reasonId, comment },
  };
}

export class HttpVotesApi implements VotesApi {
  constructor(
    private readonly http: HttpClient,
    private readonly config: Config,
  ) {}

  reasons() {
    return this.http.get('/vote/reasons', reasonsReply);
  }

  inZone(zoneId: string, trackCodes: string[]) {
    return this.http
      .get(path`/v3/votes/zone/${zoneId}`, zoneVotesReply, { trackCode: trackCodes })
      .pipe(map(({ votes }) => votes));
  }

  vote({ player, stationCode, track }: VoteSubject, call: VoteCall) {
    const base = player ? this.config.nowPlayingVotePath : '/station/vote';
    return call === 'remove'
      ? this.http.write('DELETE', base + path`/${stationCode}/${track.code}`)
      : this.http.write('POST', base, {
          station_code: stationCode,
          track_code: track.code,
          override_vote_type: VOTE_WORDS[call],
        });
  }

  saveNote(subject: VoteSubject, note: Note) {
    const { postTo, fields } = noteCalls(subject, note.reasonId ? 'reason' : 'comment', note);
    return this.http.write('POST', postTo, fields);
  }

  deleteNotePart(subject: VoteSubject, part: 'comment' | 'reason') {
    return this.http.write('DELETE', noteCalls(subject, part).deleteAt);
  }
}
