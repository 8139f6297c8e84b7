import type { Call } from '../http/call';
import { eventCalls } from './events';
import { locationCalls } from './locations';
import { passwordCalls } from './passwords';
import { playbackCalls } from './playback';
import { playerCalls } from './players';
import { sampleCalls } from './samples';
import { sessionCalls } from './sessions';
import { userCalls } from './user';
import { voteCalls } from './votes';

export const apiCalls: Call[] = [
  ...sessionCalls,
  ...passwordCalls,
  ...userCalls,
  ...locationCalls,
  ...playerCalls,
  ...playbackCalls,
  ...voteCalls,
  ...sampleCalls,
  ...eventCalls,
];
