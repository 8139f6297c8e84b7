import type { Call } from '../http/call';
import { activationCalls } from './activation';
import { creativeCalls } from './creative';
import { demoSignupCalls } from './demo-signup';
import { documentCalls } from './documents';
import { eventCalls } from './events';
import { locationCalls } from './locations';
import { passwordCalls } from './passwords';
import { paymentCalls } from './payments';
import { playbackCalls } from './playback';
import { playerCalls } from './players';
import { sampleCalls } from './samples';
import { sessionCalls } from './sessions';
import { supportCalls } from './support';
import { userCalls } from './user';
import { voteCalls } from './votes';
import { whatsOnCalls } from './whats-on';

export const apiCalls: Call[] = [
  ...activationCalls,
  ...creativeCalls,
  ...demoSignupCalls,
  ...documentCalls,
  ...eventCalls,
  ...locationCalls,
  ...passwordCalls,
  ...paymentCalls,
  ...playbackCalls,
  ...playerCalls,
  ...sampleCalls,
  ...sessionCalls,
  ...supportCalls,
  ...userCalls,
  ...voteCalls,
  ...whatsOnCalls,
];
