import {
  samplePlaylistsReply,
  sampleTracksReply,
  sampleVotesReply,
} from '../../src/adapters/samples/sample-replies';
import { keyed, present } from './fields';
import type { Inspection, Probe } from './inspection';
import type { Account } from './workspace-reads';

const VOTE = present('override_type_id comment vote_reason_id');

export async function readSamples(inspection: Inspection, { user }: Account): Promise<void> {
  const { caller } = inspection;
  const playlists = await inspection.read({
    call: 'GET /sample_playlists',
    isOpen: user?.hasSamples ?? false,
    needs: 'a user with has_samples',
    schema: samplePlaylistsReply,
    fields: [
      present('id name code json_playlist_url clientweb_interactive short_clip_playback_type_id'),
    ],
  });
  const playlist = playlists?.rows.find(({ tracksAddress }) => tracksAddress) ?? playlists?.rows[0];
  const needs = 'a sample playlist';

  await inspection.read({
    call: 'GET /sample_playlists/{code}',
    ids: [playlist?.code],
    needs,
    schema: sampleVotesReply,
    fields: { votes: keyed(VOTE) },
  });

  const tracks: Probe<unknown> = {
    call: 'GET {json_playlist_url}',
    needs,
    schema: sampleTracksReply,
    fields: [{ ...present('title code artist file cover genstamp'), ...VOTE }],
  };
  const address = playlist?.tracksAddress;
  if (!address) return inspection.skip(tracks);
  await inspection.try(tracks, async () =>
    caller.get(new URL(address, caller.url('/sample_playlists')).href),
  );
}
