import type { SamplePlaylist } from '../data/tables';
import { call } from '../http/call';
import { allOwned, permitIf } from '../http/ownership';
import { found } from '../http/refusal';
import { ok, phpMap } from '../http/success';

const sampleReply = (playlist: SamplePlaylist) => ({
  id: playlist.id,
  name: playlist.name,
  code: playlist.code,
  json_playlist_url: `/__mock/playlists/${playlist.code}.json`,
  clientweb_interactive: Number(playlist.interactive),
  short_clip_playback_type_id: playlist.clipTypeId,
  description: playlist.description,
  cover: `/__mock/covers/${playlist.id}.svg`,
});

export const sampleCalls = [
  call('GET /sample_playlists', ({ world, account }) =>
    ok(account.hasSamples ? world.tables.samplePlaylists.map(sampleReply) : []),
  ),

  call('GET /sample_playlists/:code', (visit) => {
    permitIf(visit.account.hasSamples);
    const { samplePlaylists, votes } = visit.world.tables;
    const { code } = found(samplePlaylists.find((row) => row.code === visit.params.code));
    const cast = allOwned(visit, votes).filter((vote) => vote.stationCode === code);
    return ok({
      votes: phpMap(
        cast.map(({ trackCode, vote, comment, reasonId }) => [
          trackCode,
          { override_type_id: vote, comment, vote_reason_id: reasonId },
        ]),
      ),
    });
  }),
];
