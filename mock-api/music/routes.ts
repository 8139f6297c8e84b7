import type { Request, Response } from 'express';
import * as v from 'valibot';
import { DONE, route } from '../control/route';
import { daysBefore, rowById } from '../data/rows';
import { found } from '../http/refusal';
import { PIECE_LENGTH_S } from './composer';
import { recordingOf } from './recordings';

function sendRange(request: Request, response: Response, file: Buffer): void {
  response.set('Accept-Ranges', 'bytes');
  const ranges = request.range(file.length);
  const range = Array.isArray(ranges) ? ranges[0] : undefined;
  const unsatisfiable = ranges === -1;

  if (unsatisfiable) {
    response.status(416).set('Content-Range', `bytes */${file.length}`).end();
  } else if (range) {
    response.status(206).set('Content-Range', `bytes ${range.start}-${range.end}/${file.length}`);
    response.send(file.subarray(range.start, range.end + 1));
  } else {
    response.send(file);
  }
}

export const musicRoutes = [
  route('GET /__mock/playlists/:code.json', ({ world: { tables, clock }, request }) => {
    const playlist = found(tables.samplePlaylists.find(({ code }) => code === request.params.code));
    return playlist.trackIds.map((id) => {
      const { title, code, artist, cover } = rowById(tables.tracks, id);
      return {
        title,
        code,
        artist,
        cover,
        file: `/__mock/audio/${id === playlist.brokenTrackId ? 'missing' : code}.wav`,
        duration: PIECE_LENGTH_S,
        genstamp: daysBefore(clock.now(), 7).slice(0, 10),
        override_type_id: null,
        vote_reason_id: null,
        comment: null,
      };
    });
  }),

  route('GET /__mock/audio/:code.wav', ({ world, request, response }) => {
    const track = found(world.tables.tracks.find(({ code }) => code === request.params.code));
    const recording = recordingOf(track);
    // A copy in the browser's cache would be seekable even while the host ignores Range.
    response.type('audio/wav').set('Cache-Control', 'no-store');
    if (world.audioIgnoresRange) response.send(recording);
    else sendRange(request, response, recording);
  }),

  route('PATCH /__mock/audio', ({ world, request }) => {
    const { ignoreRange } = v.parse(v.strictObject({ ignoreRange: v.boolean() }), request.body);
    world.audioIgnoresRange = ignoreRange;
    return DONE;
  }),
];
