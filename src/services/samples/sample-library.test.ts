import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NO_OPINION } from '../../domain/players/track';
import { heardIn } from '../../domain/samples/sample';
import { holdsForAll } from '../../testing/properties';
import { aPlaylist, samplesWith, someTracks } from '../../testing/samples/sample-app';
import { Comments } from '../votes/comments';
import { Opinions } from '../votes/opinions';
import { QuickPlay } from './quick-play';
import { SampleLibrary } from './sample-library';

const jazz = aPlaylist();
const LOVED = { vote: 'love', reasonId: '1', comment: 'Warm' };

function opened(setup = {}) {
  const app = samplesWith(setup);
  const seen = [];
  const reading = app
    .get(SampleLibrary)
    .open(jazz)
    .subscribe((contents) => seen.push(contents));
  app.clock.advance();
  const subjects = app.tracks.map((track) => heardIn(jazz, track));
  return { ...app, seen, reading, subjects, opinions: app.get(Opinions) };
}

describe('a playlist', () => {
  it("puts the account's votes over those in the track list", () => {
    const disliked = { ...NO_OPINION, vote: 'leave' };
    const { opinions, subjects } = opened({
      tracks: someTracks(2).map((track) => ({ ...track, opinion: disliked })),
      prepare: ({ server }) => server.votes.set('T0', LOVED),
    });
    expect(subjects.map((subject) => opinions.of(subject))).toEqual([LOVED, disliked]);
  });

  it('shows its tracks before slow votes, which reach the bar even if the page has closed', () => {
    const { seen, reading, clock, opinions, subjects } = opened({
      prepare: ({ server, network }) => {
        server.votes.set('T0', LOVED);
        network.delay('sampleVotes', 5000);
      },
    });
    expect(seen[0].tracks.rows).toHaveLength(8);
    reading.unsubscribe();
    opinions.press(subjects[1], 'leave');
    clock.advance(5000);
    expect([opinions.of(subjects[0]), opinions.of(subjects[1]).vote]).toEqual([LOVED, 'leave']);
  });

  it('keeps its tracks when the votes fail, and says why', () => {
    const { seen } = opened({ prepare: ({ network }) => network.fail('sampleVotes', 'server') });
    expect(seen.at(-1)).toMatchObject({
      tracks: { rows: { length: 8 } },
      votesFailure: { kind: 'server' },
    });
  });
});

describe('a sample vote', () => {
  it('is deleted by a second press, or made neutral if it has a note, in any run of presses', () => {
    const presses = fc.array(fc.constantFrom('love', 'leave'), { minLength: 1, maxLength: 6 });
    const property = fc.property(presses, fc.boolean(), (pressed, hasNote) => {
      const { opinions, subjects, network, clock, server } = opened({
        prepare: (app) => hasNote && app.server.votes.set('T0', { ...LOVED, vote: null }),
      });
      let vote = null;
      const calls = pressed.map((press) => {
        opinions.press(subjects[0], press);
        vote = vote === press ? null : press;
        expect(opinions.of(subjects[0]).vote).toBe(vote);
        return vote ?? (hasNote ? 'neutral' : 'remove');
      });
      clock.advance();
      expect(network.sent('vote').map(([, call]) => call)).toEqual(calls);
      expect(server.votes.get('T0').vote).toBe(vote);
    });
    holdsForAll(property, 30);
  });

  it('rolls back with a toast when it is refused', () => {
    const { opinions, subjects, network, clock, messages } = opened();
    network.fail('vote', 'server');
    opinions.press(subjects[0], 'love');
    clock.advance();
    expect([opinions.of(subjects[0]).vote, messages()]).toEqual([
      null,
      ['Your vote was not saved'],
    ]);
  });

  it('shows its saved comment for 5 s', () => {
    const { get, subjects, clock } = opened();
    const comments = get(Comments);
    comments.save(subjects[0], { reasonId: null, comment: 'Warm' }).subscribe();
    clock.advance(4999);
    expect(comments.justSaved$.value).toEqual({ trackTitle: 'Title 0', text: 'Warm' });
    clock.advance(1);
    expect(comments.justSaved$.value).toBeNull();
  });
});

describe('playing from the grid', () => {
  const soul = aPlaylist({ id: '2', code: 'soul', name: 'Soul' });

  it('plays the playlist that was pressed last, once', () => {
    const { get, network, clock, player, audio } = samplesWith();
    network.delay('tracks', 5000);
    get(QuickPlay).start(jazz);
    network.heal();
    get(QuickPlay).start(soul);
    expect(get(QuickPlay).starting$.value).toBe(soul);
    clock.advance(5000);
    expect([player.playback$.value.playlist, audio.loads.length]).toEqual([soul, 1]);
    expect(get(QuickPlay).starting$.value).toBeNull();
  });

  it('gives way to something else that was played meanwhile, but not to the next track', () => {
    const { get, network, clock, player, tracks, audio } = samplesWith();
    network.delay('tracks', 5000);
    get(QuickPlay).start(jazz);
    player.play(soul, tracks);
    clock.advance(5000);
    expect([player.playback$.value.playlist, get(QuickPlay).starting$.value]).toEqual([soul, null]);

    get(QuickPlay).start(jazz);
    audio.report({ status: 'ended' });
    clock.advance(5000);
    expect(player.playback$.value.playlist).toBe(jazz);
  });

  it('says why nothing plays', () => {
    const { get, network, clock, messages } = samplesWith({ tracks: [] });
    network.fail('tracks', 'network', 1);
    for (const playlist of [jazz, soul]) {
      get(QuickPlay).start(playlist);
      clock.advance();
    }
    expect(messages()).toEqual(['Jazz could not be played', 'Soul has no tracks yet']);
  });
});
