import { stepsAMinute } from '../../src/domain/schedules/preview';
import { MINUTE_MS } from '../../src/domain/shared/time-units';

/** Calls are counted over a minute, and a pass's mute is followed by reads of the list for another. */
const YIELD_AHEAD_MS = 2 * MINUTE_MS;
const [USUAL_SHARE, SHARE_BESIDE_PLANS] = [1 / 2, 1 / 10];
const READS_SHARE = 2 / 5;
const MOST_IN_A_ROOM = 20;
/** Each makes the link read its list, and interrupts what it is sending. */
const [MOST_EVENTS, MOST_EVENTS_BESIDE_PLANS] = [20, 4];

/** What all the passes of one link may ask for in a minute, on one instance. */
export interface PassShare {
  reads: number;
  commands: number;
  /** Of those commands, so that one phone cannot use up those of the other rooms. */
  inARoom: number;
  /** Mutes and mixes. */
  events: number;
}

interface Facts {
  /** The API's requests a minute, if it has said. */
  rateLimit: number | undefined;
  /** When the link's plans next need its budget. */
  busyAtMs: number | undefined;
  instances: number;
  nowMs: number;
}

/** Plans come first, but staff can still turn a room down while a chain's block is being sent. */
export function passShareOf({ rateLimit, busyAtMs, instances, nowMs }: Facts): PassShare {
  const isBusy = (busyAtMs ?? Infinity) - nowMs < YIELD_AHEAD_MS;
  const all = rateLimit
    ? (stepsAMinute(rateLimit) * (isBusy ? SHARE_BESIDE_PLANS : USUAL_SHARE)) / instances
    : Infinity;
  const commands = Math.ceil(all * (1 - READS_SHARE));
  return {
    reads: Math.ceil(all * READS_SHARE),
    commands,
    inARoom: Math.min(Math.ceil((commands * 2) / 3), MOST_IN_A_ROOM),
    events: Math.ceil((isBusy ? MOST_EVENTS_BESIDE_PLANS : MOST_EVENTS) / instances),
  };
}
