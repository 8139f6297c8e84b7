import * as v from 'valibot';
import type { Opinion } from '../../domain/players/track';
import { isClipType } from '../../domain/samples/clip';
import type { SamplePlaylist } from '../../domain/samples/sample';
import { rows } from '../http/list-replies';
import { enveloped, keyedItems } from '../http/payload';
import { flag, id, maybe, number, text, webAddress } from '../http/schema';
import { reasonId, vote } from '../players/opinion-replies';

const playlist = v.pipe(
  v.object({
    id,
    code: text,
    name: text,
    json_playlist_url: maybe(webAddress),
    clientweb_interactive: flag,
    short_clip_playback_type_id: maybe(number),
    description: maybe(v.string()),
    cover: maybe(webAddress),
  }),
  v.transform((row): SamplePlaylist => ({
    id: row.id,
    code: row.code,
    name: row.name || row.code || `Playlist ${row.id}`,
    description: row.description ?? '',
    cover: row.cover,
    tracksAddress: row.json_playlist_url,
    // Votes are filed under the code.
    isInteractive: row.clientweb_interactive && row.code !== '',
    playsClips: isClipType(row.short_clip_playback_type_id),
  })),
);

export const samplePlaylistsReply = rows(playlist);

const cast = v.object({ override_type_id: vote, vote_reason_id: reasonId, comment: text });

const opinionOf = (row: v.InferOutput<typeof cast>): Opinion => ({
  vote: row.override_type_id,
  reasonId: row.vote_reason_id,
  comment: row.comment,
});

export const sampleVotesReply = enveloped(
  v.object({ votes: keyedItems(v.pipe(cast, v.transform(opinionOf))) }),
);

const track = v.pipe(
  v.object({
    ...cast.entries,
    title: text,
    code: text,
    artist: text,
    file: v.pipe(webAddress, v.nonEmpty()),
    cover: maybe(webAddress),
    duration: maybe(v.pipe(number, v.gtValue(0))),
  }),
  v.transform((row) => ({
    title: row.title || 'Untitled track',
    code: row.code,
    artist: row.artist,
    file: row.file,
    cover: row.cover,
    durationS: row.duration,
    opinion: opinionOf(row),
  })),
);

export const sampleTracksReply = rows(track);
