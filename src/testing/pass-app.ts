import { readingOf } from '../adapters/pass-page/room-replies';
import type { PassRoom, PassRooms } from '../contract/autopilot/rooms';
import { isoOf } from '../domain/schedules/autopilot';
import { PassAddress, PassPageApi } from '../ports/pass-page-api';
import passPage from '../wiring/features/pass-page';
import { START_S } from './builders';
import { FakeNetwork } from './fake-network';
import { inArea, testRoot, type AppSetup } from './test-app';

export const inSeconds = (seconds: number): string => isoOf((START_S + seconds) * 1000);

export const aPassRoom = (changes: Partial<PassRoom> = {}): PassRoom => ({
  player: '1-1',
  name: 'Bar',
  store: 'Harbour Street',
  model: 'X',
  state: 'online',
  volume: 40,
  muted: false,
  mix: 'Daily Playlists',
  track: {
    id: '900',
    title: 'Paper Lanterns',
    artist: 'The Low Tides',
    album: 'Harbour Lights',
    cover: '/covers/900.svg',
    durationS: 200,
    startedAt: inSeconds(-50),
  },
  may: ['volume', 'mute', 'skip', 'mix'],
  range: null,
  mutedUntil: null,
  mixUntil: null,
  skipsLeft: 10,
  readAt: inSeconds(0),
  ...changes,
});

export const aPassReply = (changes: Partial<PassRooms> = {}): PassRooms => ({
  pass: { name: 'Evening shift', may: ['volume', 'mix'], mixes: ['Jazz'], expiresAt: null },
  rooms: [aPassRoom()],
  problem: null,
  now: inSeconds(0),
  ...changes,
});

interface PassSetup extends AppSetup, Partial<PassRooms> {
  fragment?: string;
  /** Runs before the first call leaves. */
  prepare?: (network: FakeNetwork) => void;
}

/** A pass's page whose first reply has arrived. Its players act only when a test says so. */
export function passPageWith(setup: PassSetup = {}) {
  const { fragment = '#rtp_secret-1', prepare, config, store, clock, ...given } = setup;
  const app = testRoot({ config: { autopilotUrl: '/autopilot', ...config }, store, clock });
  const network = new FakeNetwork(app.clock);
  const reply = aPassReply(given);
  const done = () => undefined;
  const read = () => readingOf({ ...reply, now: isoOf(app.clock.now()) }, app.clock.now());
  prepare?.(network);
  const opened = inArea(app, passPage, (container) => {
    container.rebind(PassAddress).toConstantValue({ fragment });
    container.rebind(PassPageApi).toConstantValue({
      read: network.call('read', read),
      send: network.call('send', done),
      skip: network.call('skip', done),
      endMix: network.call('endMix', done),
    });
  });
  app.clock.advance();
  return {
    ...opened,
    network,
    reply,
    /** Autopilot reads its first room again, and finds this. */
    report(changes: Partial<PassRoom>) {
      const [first, ...others] = reply.rooms;
      const readAt = isoOf(app.clock.now());
      reply.rooms = [aPassRoom({ ...first, readAt, ...changes }), ...others];
    },
    commands: () => network.sent('send').map(([, command]) => command),
  };
}

export const closeAs = (network: FakeNetwork, why: string, call = 'read'): void =>
  network.fail(call, 'refused', Infinity, { body: { message: 'No.', reason: `pass-${why}` } });
