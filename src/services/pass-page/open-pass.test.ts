import { describe, expect, it } from 'vitest';
import { MemoryStore } from '../../testing/fake-browser';
import { aPassRoom, closeAs, inSeconds, passPageWith } from '../../testing/pass-app';
import { Skipping } from '../playback/skipping';
import { Volume } from '../playback/volume';
import { ChosenRoom } from './chosen-room';
import { OpenPass } from './open-pass';

const PATIO = aPassRoom({ player: '1-2', name: 'Patio' });
const closure = ({ get }) => get(OpenPass).state$.value.closure;
const roomName = ({ get }) => get(ChosenRoom).state$.value.room?.name;
const volume = ({ get }) => get(Volume).state$.value;

function turnUp(app) {
  app.get(Volume).moveBy(1);
  app.clock.advance(600);
}

describe('reading', () => {
  it('asks every 5 s while it is in view, and at once on return', () => {
    const { clock, network, page } = passPageWith();
    clock.advance(10_000);
    expect(network.sent('read')).toHaveLength(3);
    page.visible = false;
    clock.advance(60_000);
    expect(network.sent('read')).toHaveLength(3);
    page.resume();
    expect(network.sent('read')).toHaveLength(4);
  });

  it('keeps the newer of two readings, but takes the rest of the reply', () => {
    const app = passPageWith();
    app.report({ volume: 20, skipsLeft: 0, readAt: inSeconds(-8) });
    app.clock.advance(5000);
    expect(app.get(ChosenRoom).state$.value.player).toMatchObject({ volume: 40, canSkip: false });
  });

  it('follows a server whose clock has been set back', () => {
    const app = passPageWith({ rooms: [aPassRoom({ readAt: inSeconds(3600) })] });
    app.report({ volume: 20 });
    app.clock.advance(5000);
    expect(volume(app).percent).toBe(20);
  });
});

describe('a closed pass', () => {
  it.each(['unknown', 'revoked', 'replaced', 'ended'])(
    'is not asked about once it is %s',
    (why) => {
      const app = passPageWith();
      turnUp(app);
      closeAs(app.network, why);
      app.clock.advance(5000);
      const calls = app.network.calls.length;
      app.page.resume();
      app.clock.advance(700_000);
      expect([closure(app), roomName(app), app.network.calls.length]).toEqual([
        why,
        undefined,
        calls,
      ]);
      expect([...app.store.items]).toEqual([]);
    },
  );

  it.each(['suspended', 'stopped'])('opens again by itself, on the same room, after %s', (why) => {
    const app = passPageWith({ rooms: [aPassRoom(), PATIO] });
    app.get(ChosenRoom).choose('1-2');
    closeAs(app.network, why);
    app.clock.advance(60_000);
    expect(closure(app)).toBe(why);
    app.network.heal();
    app.clock.advance(15_000);
    expect([closure(app), roomName(app), app.messages()]).toEqual([null, 'Patio', []]);
  });

  it('is found out by a command, and no late reply opens it again', () => {
    const app = passPageWith();
    app.network.delay('read', 3000);
    app.clock.advance(5000);
    app.get(OpenPass).all().subscribe();
    closeAs(app.network, 'revoked', 'send');
    turnUp(app);
    expect(closure(app)).toBe('revoked');
    app.clock.advance(5000);
    expect(closure(app)).toBe('revoked');
  });

  it.each([
    ['missing', { fragment: '' }],
    ['unknown', { fragment: '#a-users-token' }],
    ['no-autopilot', { config: { autopilotUrl: undefined } }],
  ])('is %s without a call', (why, setup) => {
    const app = passPageWith(setup);
    expect([closure(app), app.network.calls]).toEqual([why, []]);
  });
});

describe('the chosen room', () => {
  it('starts as the first that is online, and stays when that goes offline', () => {
    const app = passPageWith({ rooms: [aPassRoom({ state: 'offline' }), PATIO] });
    expect(roomName(app)).toBe('Patio');
    app.reply.rooms = [aPassRoom(), { ...PATIO, state: 'offline' }];
    app.clock.advance(5000);
    expect(roomName(app)).toBe('Patio');
  });

  it('is remembered for this pass alone', () => {
    const setup = { rooms: [aPassRoom(), PATIO], store: new MemoryStore() };
    passPageWith(setup).get(ChosenRoom).choose('1-2');
    expect(roomName(passPageWith(setup))).toBe('Patio');
    expect(roomName(passPageWith({ ...setup, fragment: '#rtp_other' }))).toBe('Bar');
  });

  it('does not give way to another without a word', () => {
    const app = passPageWith({ rooms: [aPassRoom(), PATIO] });
    app.reply.rooms = [PATIO];
    app.clock.advance(20_000);
    expect(app.messages()).toEqual(['Harbour Street – Bar is no longer on this pass']);
  });

  it('sends a move to the room that it was made in', () => {
    const app = passPageWith({ rooms: [aPassRoom(), PATIO] });
    app.get(Volume).moveBy(1);
    app.get(ChosenRoom).choose('1-2');
    app.clock.advance(600);
    expect(app.network.sent('send').map(([{ foreignId }]) => foreignId)).toEqual(['1']);
    expect(volume(app)).toMatchObject({ percent: 40, isPending: false });
  });
});

describe('now playing’s rules', () => {
  it('keep a volume pending, through a reload, until the player reports it', () => {
    const first = passPageWith();
    turnUp(first);
    const app = passPageWith({ store: first.store });
    app.clock.advance(30_000);
    expect([volume(app).percent, volume(app).isPending, app.messages()]).toEqual([44, true, []]);
    app.report({ volume: 44 });
    app.clock.advance(5000);
    expect([volume(app).isPending, app.messages()]).toEqual([false, ['Volume has been adjusted']]);
  });

  it('give up on a player that stays silent for 600 s', () => {
    const app = passPageWith();
    turnUp(app);
    app.clock.advance(600_000);
    expect(volume(app)).toMatchObject({ percent: 40, isPending: false });
    expect(app.messages()).toEqual(['There was a problem setting the Volume']);
  });

  it('skip nothing when the track has changed since it was shown', () => {
    const app = passPageWith();
    app.clock.advance(3000);
    app.report({ track: { ...aPassRoom().track, id: '901' } });
    app.get(Skipping).skip();
    app.clock.advance();
    expect([app.network.sent('skip'), app.messages()]).toEqual([
      [],
      ['That track had already ended'],
    ]);
  });

  it('leave a signed-in user’s store alone, and put no token in it', () => {
    const store = new MemoryStore();
    const command = { kind: 'volume', percent: 80 };
    const theirs = { player: { typeId: 1, foreignId: '1' }, command, issuedAtMs: 1 };
    store.write('account.pending.volume.1-1', theirs);
    const app = passPageWith({ store });
    turnUp(app);
    expect(app.commands()).toEqual([{ kind: 'volume', percent: 44 }]);
    expect(JSON.stringify([...store.items])).not.toContain('secret');
    closeAs(app.network, 'revoked');
    app.clock.advance(5000);
    expect([store.items.size, store.read('account.pending.volume.1-1')]).toEqual([1, theirs]);
  });
});
