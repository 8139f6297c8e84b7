import { firstValueFrom } from 'rxjs';
import { describe, expect, it, vi } from 'vitest';
import { heardIn } from '../../domain/samples/sample';
import { Config } from '../../domain/shared/config';
import { Credentials } from '../../ports/credentials';
import { VotesApi } from '../../ports/votes-api';
import { liveMock } from '../../testing/live-app';
import { aPlaylist, someTracks } from '../../testing/samples/sample-app';
import { testRoot } from '../../testing/test-app';
import { HttpClient } from '../http/http-client';
import { HttpSampleAnalytics } from './http-sample-analytics';
import { HttpSamplesApi } from './http-samples-api';

const apiIn = (root) => new HttpSamplesApi(root.get(HttpClient));

/** A signed-in app whose every request gets this reply, without leaving the process. */
function answering(reply, config = {}) {
  const fetch = vi.fn(async () => Response.json(reply));
  const { root, clock } = testRoot({
    config: { apiBaseUrl: 'https://api.test/v1', ...config },
    transport: { fetch },
  });
  root.get(Credentials).save({ accessToken: 'secret', refreshToken: null, expiresAt: null });
  const analytics = new HttpSampleAnalytics(root.get(Config), { fetch }, clock);
  return { api: apiIn(root), analytics, requests: fetch.mock.calls };
}

describe('against the mock', () => {
  const mock = liveMock();

  it('reads the playlists, their tracks and a vote that was just cast', async () => {
    const { root } = await mock.signedIn();
    const api = apiIn(root);
    const { rows: playlists } = await firstValueFrom(api.playlists());
    const codesOf = (test) => playlists.filter(test).map(({ code }) => code);
    expect(codesOf((each) => each.playsClips)).toEqual(['boutique-pop', 'rooftop-sunset']);
    expect(codesOf((each) => !each.isInteractive)).toEqual(['spa-stillness', 'lobby-piano']);

    const { rows: tracks } = await firstValueFrom(api.tracks(playlists[1]));
    expect(tracks).toHaveLength(20);
    await firstValueFrom(root.get(VotesApi).vote(heardIn(playlists[1], tracks[3]), 'leave'));
    expect([...(await firstValueFrom(api.votes(playlists[1])))]).toEqual([
      [tracks[3].code, { vote: 'leave', reasonId: null, comment: '' }],
    ]);
  });
});

it('reads a playlist that has only the specified fields, as strings', async () => {
  const { api } = answering([
    {
      id: '1',
      name: 'Jazz',
      code: 'jazz',
      json_playlist_url: '/lists/jazz.json',
      clientweb_interactive: '0',
      short_clip_playback_type_id: '2',
    },
  ]);
  const tracksAddress = 'https://api.test/lists/jazz.json';
  expect((await firstValueFrom(api.playlists())).rows).toEqual([
    aPlaylist({ tracksAddress, isInteractive: false, playsClips: true }),
  ]);
});

it('takes a sample without votes for one that has none', async () => {
  const { api } = answering({ data: { id: 1, code: 'jazz' } });
  expect((await firstValueFrom(api.votes(aPlaylist()))).size).toBe(0);
});

it('finds files beside their list, and drops only a row that cannot be played', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const { api } = answering([
    { title: 'No file', file: null },
    { title: 'Odd cover', file: 'a.mp3', cover: 7, duration: 'long', override_type_id: '1' },
  ]);
  const tracksAddress = 'https://cdn.test/lists/jazz.json';
  expect((await firstValueFrom(api.tracks(aPlaylist({ tracksAddress })))).rows).toMatchObject([
    {
      place: 0,
      file: 'https://cdn.test/lists/a.mp3',
      cover: null,
      durationS: null,
      opinion: { vote: 'love' },
    },
  ]);
});

it.each([
  ['https://api.test/v1/lists/jazz.json', 'Bearer secret'],
  ['https://cdn.test/v1/lists/jazz.json', undefined],
  ['https://api.test:8443/v1/lists/jazz.json', undefined],
  ['https://api.test.cdn.test/v1/jazz.json', undefined],
])('asks %s with the authorization %s', async (tracksAddress, authorization) => {
  const { api, requests } = answering([]);
  await firstValueFrom(api.tracks(aPlaylist({ tracksAddress })));
  expect(requests.map(([, init]) => init.headers.Authorization)).toEqual([authorization]);
});

describe('the analytics call', () => {
  const [track] = someTracks(1);

  it('is off by default', () => {
    const { analytics, requests } = answering({});
    analytics.played(aPlaylist(), track);
    expect(requests).toEqual([]);
  });

  it('goes to the configured address, with no token or cookie', () => {
    const { analytics, requests } = answering({}, { sampleAnalyticsUrl: 'https://stats.test/hit' });
    analytics.played(aPlaylist(), track);
    const body = 'event=sample_play&station_code=jazz&track_code=T0';
    expect(requests).toMatchObject([
      ['https://stats.test/hit', { method: 'POST', credentials: 'omit', body }],
    ]);
    expect(Object.keys(requests[0][1].headers)).toEqual(['Content-Type']);
  });
});
