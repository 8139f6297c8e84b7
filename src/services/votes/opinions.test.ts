import { describe, expect, it } from 'vitest';
import { NO_OPINION } from '../../domain/players/track';
import { causeOf } from '../../domain/shared/failure';
import { heardOn } from '../../domain/votes/vote-subject';
import { aPlayer, aTrack } from '../../testing/builders';
import { workspaceWith } from '../../testing/test-app';
import { Scope } from '../shared/scope';
import { Comments } from './comments';
import { Opinions } from './opinions';

const SUBJECT = heardOn(aPlayer(), aTrack());

function setUp(held) {
  const app = workspaceWith({
    prepare: ({ server }) => held && server.votes.set('T900', { ...NO_OPINION, ...held }),
  });
  const opinions = app.get(Opinions);
  const calls = (name) => app.network.sent(name).map(([, what]) => what);
  return {
    ...app,
    opinions,
    comments: app.get(Comments),
    calls,
    shown: () => opinions.of(SUBJECT),
  };
}

describe('a vote', () => {
  it('shows at once, and goes to the server in order', () => {
    const { opinions, network, clock, calls, shown, server } = setUp();
    network.delay('vote', 1000);
    ['love', 'leave', 'leave', 'love'].forEach((vote) => opinions.press(SUBJECT, vote));
    expect([shown().vote, calls('vote')]).toEqual(['love', ['love']]);
    const seen = new Set();
    opinions.shown$.subscribe(() => seen.add(shown().vote));
    clock.advance(4000);
    expect(calls('vote')).toEqual(['love', 'leave', 'remove', 'love']);
    expect([...seen]).toEqual(['love']);
    expect(server.events[0]).toEqual({
      type: 'vote',
      pageName: 'Home',
      zoneId: '21',
      trackCode: 'T900',
    });
  });

  it('rolls back with a toast', () => {
    const { opinions, network, clock, shown, messages, server } = setUp({ vote: 'leave' });
    network.fail('vote', 'network');
    network.fail('inZone', 'network');
    opinions.press(SUBJECT, 'love');
    clock.advance();
    expect([shown().vote, messages(), server.events]).toEqual([
      'leave',
      ['Your vote was not saved'],
      [],
    ]);
  });

  it('gives way to what the server then holds', () => {
    const { opinions, server, clock, shown } = setUp();
    opinions.press(SUBJECT, 'love');
    server.votes.clear();
    clock.advance();
    expect(shown().vote).toBeNull();
  });

  it('is not undone by a read that began before it', () => {
    const { opinions, clock, shown } = setUp();
    const learn = opinions.beginRead();
    opinions.press(SUBJECT, 'love');
    clock.advance();
    learn([[SUBJECT, NO_OPINION]]);
    expect(shown().vote).toBe('love');
  });

  it('that is still queued at sign-out is not sent', () => {
    const { opinions, get, clock, calls } = setUp();
    opinions.press(SUBJECT, 'love');
    opinions.press(SUBJECT, 'leave');
    get(Scope).end();
    clock.advance(1000);
    expect(calls('vote')).toEqual(['love']);
  });
});

describe('a comment', () => {
  it('is saved on its own track after the track has changed, and shown for 5 s', () => {
    const { comments, server, clock, network } = setUp({ vote: 'love' });
    comments.open(SUBJECT);
    comments.reasons().subscribe();
    server.update(aPlayer(), { track: aTrack({ id: '5', code: 'T5' }) });
    clock.advance(20_000);
    comments.save(comments.subject$.value, { reasonId: '1', comment: ' More! ' }).subscribe();
    clock.advance(4999);
    expect(network.sent('saveNote')).toMatchObject([
      [{ track: { code: 'T900' } }, { reasonId: '1', comment: 'More!' }],
    ]);
    expect(comments.subject$.value).toBeNull();
    expect(comments.justSaved$.value).toEqual({
      trackTitle: 'Paper Lanterns',
      text: 'Fits our brand: More!',
    });
    clock.advance(1);
    expect(comments.justSaved$.value).toBeNull();
  });

  it('keeps its dialog open when it is not saved', () => {
    const { comments, network, clock, shown } = setUp();
    network.fail('saveNote', 'server');
    comments.open(SUBJECT);
    comments.save(SUBJECT, { reasonId: null, comment: 'Hi' }).subscribe({ error: () => {} });
    clock.advance();
    expect([comments.subject$.value, comments.justSaved$.value, shown().comment]).toEqual([
      SUBJECT,
      null,
      '',
    ]);
  });

  it('is deleted when only a reason is saved in its place', () => {
    const { comments, clock, calls } = setUp({ vote: 'love', comment: 'Old' });
    comments.save(SUBJECT, { reasonId: '1', comment: '' }).subscribe();
    clock.advance();
    expect(calls('deleteNotePart')).toEqual(['comment']);
  });

  it.each([
    [{ comment: 'Hi', reasonId: '1' }, ['comment', 'reason']],
    [{ reasonId: '1' }, ['reason']],
    [{ comment: 'Hi' }, ['comment']],
  ])('%o is deleted by the calls %j', (note, parts) => {
    const { comments, clock, calls, shown } = setUp({ vote: 'love', ...note });
    comments.delete(SUBJECT).subscribe();
    clock.advance();
    expect([calls('deleteNotePart'), shown()]).toEqual([parts, { ...NO_OPINION, vote: 'love' }]);
  });
});

describe('on state that may be old', () => {
  const elsewhere = (server, held) => server.votes.set('T900', { ...NO_OPINION, ...held });

  it('keeps a comment that another tab wrote when the vote is taken back', () => {
    const { opinions, server, clock, calls, shown } = setUp({ vote: 'love' });
    elsewhere(server, { vote: 'love', comment: 'Theirs' });
    opinions.press(SUBJECT, 'love');
    clock.advance();
    expect([calls('vote'), shown().comment]).toEqual([['neutral'], 'Theirs']);
  });

  it('sends neutral when the votes cannot be read', () => {
    const { opinions, network, clock, calls } = setUp({ vote: 'love' });
    network.fail('inZone', 'network');
    opinions.press(SUBJECT, 'love');
    clock.advance();
    expect(calls('vote')).toEqual(['neutral']);
  });

  it.each([
    [['leave'], null],
    [['love', 'leave'], null],
    [['love', 'love'], '1'],
  ])('after %j, leaves the reason for loving as %s', (presses, reasonId) => {
    const { opinions, server, clock } = setUp({ vote: 'love', reasonId: '1', comment: 'Mine' });
    presses.forEach((vote) => opinions.press(SUBJECT, vote));
    clock.advance();
    expect(server.votes.get('T900')).toMatchObject({ reasonId, comment: 'Mine' });
  });

  it('keeps the comment when its new reason is refused', () => {
    const { comments, network, server, clock } = setUp({ vote: 'love', comment: 'Mine' });
    network.fail('saveNote', 'server');
    comments.save(SUBJECT, { reasonId: '1', comment: '' }).subscribe({ error() {} });
    clock.advance();
    expect(server.votes.get('T900').comment).toBe('Mine');
  });

  it('does not delete a comment that the user has not seen', () => {
    const { comments, server, clock, calls, shown } = setUp({ vote: 'love', comment: 'Mine' });
    elsewhere(server, { vote: 'love', comment: 'Theirs' });
    let failure;
    comments.delete(SUBJECT).subscribe({ error: (error) => (failure = error) });
    clock.advance();
    expect([calls('deleteNotePart'), shown().comment]).toEqual([[], 'Theirs']);
    expect(causeOf(failure)).toContain('changed elsewhere');
  });
});
