import * as v from 'valibot';
import type { Opinion } from '../../domain/opinion';
import { isClipType } from '../../domain/samples/clip';
import type { SamplePlaylist } from '../../domain/samples/sample';
import { reasonId, vote } from '../api/vote-replies';
import {
  enveloped,
  flag,
  id,
  keyedRows,
  maybe,
  number,
  rows,
  text,
  webAddress,
  type Schema,
} from '../http/schema';

/** Decoration: when it is unreadable, its row is still worth having. */
const extra = <T>(schema: Schema<T>) => v.fallback(maybe(schema), null);

const playlist = v.pipe(
  v.object({
    id,
    code: id,
    name: text,
    json_playlist_url: maybe(webAddress),
    clientweb_interactive: flag,
    short_clip_playback_type_id: maybe(number),
    description: extra(v.string()),
    cover: extra(webAddress),
  }),
  v.transform((row): SamplePlaylist => ({
    id: row.id,
    code: row.code,
    name: row.name || row.code,
    description: row.description ?? '',
    cover: row.cover,
    tracksAddress: row.json_playlist_url,
    isInteractive: row.clientweb_interactive,
    playsClips: isClipType(row.short_clip_playback_type_id),
  })),
);

export const samplePlaylistsReply = enveloped(rows(playlist));

const cast = v.object({ override_type_id: vote, vote_reason_id: reasonId, comment: text });

const opinionOf = (row: v.InferOutput<typeof cast>): Opinion => ({
  vote: row.override_type_id,
  reasonId: row.vote_reason_id,
  comment: row.comment,
});

export const sampleVotesReply = enveloped(
  v.object({ votes: keyedRows(v.pipe(cast, v.transform(opinionOf))) }),
);

const track = v.pipe(
  v.object({
    ...cast.entries,
    title: text,
    code: text,
    artist: text,
    file: v.pipe(webAddress, v.nonEmpty()),
    cover: extra(webAddress),
    duration: extra(v.pipe(number, v.gtValue(0))),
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

export const sampleTracksReply = enveloped(rows(track));
