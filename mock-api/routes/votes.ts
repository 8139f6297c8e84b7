// Three families of calls (by player, by WSL player and by station) write to one table of votes.
import * as v from 'valibot';
import { rowById } from '../data/rows';
import { PLAYER_TYPE, type Player, type Vote } from '../data/tables';
import { voteReasons } from '../data/vote-reasons';
import { call, type Call, type SignedInVisit } from '../http/call';
import { filledText, integer, oneOf, optionalText, read, text } from '../http/form';
import { commandedPlayer, owned, ownedPlayer, ownedZone, permitIf } from '../http/ownership';
import { found, invalid } from '../http/refusal';
import { ok, phpMap, SUCCESS } from '../http/success';
import { zoneVoteReply } from '../simulator/player-reply';

const COMMENT_LIMIT = 2000;
const VOTE_VALUES = { positive: 1, negative: 2, neutral: -1 };
const REASON_IDS = Object.values(voteReasons).flatMap((group) =>
  group.map((reason) => reason.vote_reason_id),
);

const reasonId = v.pipe(integer, v.values(REASON_IDS, 'is not a known reason'));
const comment = filledText(COMMENT_LIMIT);
const commentBesideReason = optionalText(COMMENT_LIMIT);

type Change = Partial<Pick<Vote, 'vote' | 'reasonId' | 'comment'>>;
const NOTHING = { vote: null, reasonId: null, comment: null };

function save(visit: SignedInVisit, stationCode: string, code: string | undefined, change: Change) {
  const { tables } = visit.world;
  const trackCode = found(tables.tracks.find((track) => track.code === code)).code;
  const id = `${visit.account.id}-${stationCode}-${trackCode}`;
  const earlier = tables.votes.find((row) => row.id === id) ?? NOTHING;
  const vote = { ...earlier, id, accountId: visit.account.id, stationCode, trackCode, ...change };
  vote.comment ||= null;

  tables.votes = tables.votes.filter((row) => row.id !== id);
  if ((vote.vote ?? vote.reasonId ?? vote.comment) !== null) tables.votes.push(vote);
  return ok();
}

function stationOf(visit: SignedInVisit, player: Player): string {
  permitIf(player.canVote);
  return rowById(visit.world.tables.zones, player.zoneId).stationCode;
}

function playerStation(visit: SignedInVisit): string {
  const player = ownedPlayer(visit);
  if (player.playerTypeId !== PLAYER_TYPE.wsl) return stationOf(visit, player);
  throw invalid({ playerTypeId: ['WSL players use the calls under /location_zone/vote.'] });
}

function wslStation(visit: SignedInVisit, id: string | number | undefined): string {
  const player = commandedPlayer(visit, id);
  if (player.playerTypeId === PLAYER_TYPE.wsl) return stationOf(visit, player);
  throw invalid({ location_zone_player_id: ['Only WSL players use this call.'] });
}

/** A sample playlist's code, or the station code of one of the account's zones. */
function namedStation(visit: SignedInVisit, code: string | undefined): string {
  const { samplePlaylists, zones, players } = visit.world.tables;
  const sample = samplePlaylists.find((playlist) => playlist.code === code);
  if (sample) {
    permitIf(visit.account.hasSamples);
    return sample.code;
  }
  const zone = zones.find((row) => row.stationCode === code);
  const player = players.find((row) => row.zoneId === zone?.id);
  return stationOf(visit, owned(visit, player));
}

const deletions = (part: 'comment' | 'reason', change: Change): Call[] => [
  call(`DELETE /v3/vote/${part}/:playerTypeId/:foreignId/:trackCode`, (visit) =>
    save(visit, playerStation(visit), visit.params.trackCode, change),
  ),
  call(`DELETE /location_zone/vote/${part}/:foreignId/:trackCode`, (visit) =>
    save(visit, wslStation(visit, visit.params.foreignId), visit.params.trackCode, change),
  ),
  call(`DELETE /station/vote/${part}/:stationCode/:trackCode`, (visit) =>
    save(visit, namedStation(visit, visit.params.stationCode), visit.params.trackCode, change),
  ),
];

const wslTrack = { location_zone_player_id: integer, track_code: text };
const stationTrack = { station_code: text, track_code: text };
const reason = { vote_reason_id: reasonId, comment: commentBesideReason };

export const voteCalls = [
  call('GET /vote/reasons', () => ({ ...SUCCESS, ...voteReasons })),

  call('GET /v3/votes/zone/:zoneId', (visit) => {
    const { stationCode } = ownedZone(visit);
    const codes = read(visit.query, { 'trackCode[]': v.array(text) })['trackCode[]'];
    const votes = visit.world.tables.votes.filter(
      (vote) => vote.stationCode === stationCode && codes.includes(vote.trackCode),
    );
    return ok({ votes: phpMap(votes.map((vote) => [vote.trackCode, zoneVoteReply(vote)])) });
  }),

  call('POST /station/vote', (visit) => {
    const fields = read(visit.form, {
      ...stationTrack,
      override_vote_type: oneOf(['positive', 'negative', 'neutral']),
    });
    const vote = VOTE_VALUES[fields.override_vote_type];
    return save(visit, namedStation(visit, fields.station_code), fields.track_code, { vote });
  }),

  call('DELETE /station/vote/:stationCode/:trackCode', (visit) =>
    save(visit, namedStation(visit, visit.params.stationCode), visit.params.trackCode, NOTHING),
  ),

  call('POST /station/vote/reason', (visit) => {
    const fields = read(visit.form, { ...stationTrack, ...reason });
    return save(visit, namedStation(visit, fields.station_code), fields.track_code, {
      reasonId: fields.vote_reason_id,
      comment: fields.comment,
    });
  }),

  call('POST /station/vote/comment', (visit) => {
    const { station_code, track_code, ...change } = read(visit.form, { ...stationTrack, comment });
    return save(visit, namedStation(visit, station_code), track_code, change);
  }),

  call('POST /v3/vote/reason/:playerTypeId/:foreignId', (visit) => {
    const fields = read(visit.form, {
      trackCode: text,
      voteReasonId: reasonId,
      comment: commentBesideReason,
    });
    return save(visit, playerStation(visit), fields.trackCode, {
      reasonId: fields.voteReasonId,
      comment: fields.comment,
    });
  }),

  call('POST /v3/vote/comment/:playerTypeId/:foreignId', (visit) => {
    const { trackCode, ...change } = read(visit.form, { trackCode: text, comment });
    return save(visit, playerStation(visit), trackCode, change);
  }),

  call('POST /location_zone/vote/reason', (visit) => {
    const fields = read(visit.form, { ...wslTrack, ...reason });
    return save(visit, wslStation(visit, fields.location_zone_player_id), fields.track_code, {
      reasonId: fields.vote_reason_id,
      comment: fields.comment,
    });
  }),

  call('POST /location_zone/vote/comment', (visit) => {
    const fields = read(visit.form, { ...wslTrack, comment });
    return save(visit, wslStation(visit, fields.location_zone_player_id), fields.track_code, {
      comment: fields.comment,
    });
  }),

  ...deletions('comment', { comment: null }),
  ...deletions('reason', { reasonId: null }),
];
