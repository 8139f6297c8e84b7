import type { User } from '../domain/account/user';
import type { Mix } from '../domain/playback/mix';
import type { Player } from '../domain/players/player';
import type { Track } from '../domain/players/track';

/** Where the fake clock starts, in epoch seconds. */
export const START_S = 1_800_000_000;

export const aTrack = (changes: Partial<Track> = {}): Track => ({
  id: '900',
  code: 'T900',
  title: 'Paper Lanterns',
  artist: 'The Low Tides',
  album: 'Harbour Lights',
  label: 'Demo Records',
  cover: '/covers/900.svg',
  durationS: 200,
  startedAtS: START_S - 50,
  opinion: { vote: null, reasonId: null, comment: '' },
  ...changes,
});

export const aPlayer = (changes: Partial<Player> = {}): Player => ({
  typeId: 1,
  foreignId: '1',
  zonePlayerId: changes.foreignId ?? '1',
  title: `Store ${changes.foreignId ?? 1}`,
  locationId: '10',
  locationName: 'Harbour Street',
  zoneId: `2${changes.foreignId ?? 1}`,
  zoneName: 'Dining room',
  storeNumber: '0042',
  model: '',
  version: '4.2',
  stationCode: 'ST1',
  lastCheckin: START_S,
  reportedAtS: START_S,
  receivedAtMs: START_S * 1000,
  volume: 40,
  muted: false,
  shutDown: false,
  demoSignupStatusId: null,
  mixId: null,
  mixName: 'Daily Playlists',
  canShuffle: true,
  canSkip: true,
  canVote: true,
  track: aTrack(),
  lastFive: [],
  ...changes,
});

export const anOption = (id: number, typeId: number | null = null, name = '') => ({
  id,
  typeId,
  name,
});

export const aUser = (changes: Partial<User> = {}): User => ({
  id: '7',
  email: 'manager@example.com',
  firstName: 'Demo',
  lastName: 'Manager',
  mustResetPassword: false,
  options: [anOption(35)],
  hasSamples: false,
  hasDocuments: false,
  isChainCustomer: false,
  signupZones: [],
  ...changes,
});

export const aMix = (changes: Partial<Mix> = {}): Mix => ({
  id: '31',
  name: 'Friday Lift',
  durationS: 2.5 * 3600,
  userCanShuffle: true,
  alwaysShuffles: false,
  canLoop: true,
  ...changes,
});
