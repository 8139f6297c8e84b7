import type { Call } from './http/call';
import { accountCalls } from './routes/account';
import { creativeCalls } from './routes/creative';
import { documentCalls } from './routes/documents';
import { franchiseCalls } from './routes/franchise';
import { locationCalls } from './routes/locations';
import { paymentCalls } from './routes/payment';
import { playbackCalls } from './routes/playback';
import { playerCalls } from './routes/players';
import { sampleCalls } from './routes/samples';
import { supportCalls } from './routes/support';
import { usageCalls } from './routes/usage';
import { voteCalls } from './routes/votes';
import { whatsOnCalls } from './routes/whats-on';

export const apiCalls: Call[] = [
  ...accountCalls,
  ...creativeCalls,
  ...documentCalls,
  ...franchiseCalls,
  ...locationCalls,
  ...paymentCalls,
  ...playbackCalls,
  ...playerCalls,
  ...sampleCalls,
  ...supportCalls,
  ...usageCalls,
  ...voteCalls,
  ...whatsOnCalls,
];
