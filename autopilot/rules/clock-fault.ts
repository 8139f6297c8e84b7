import { lengthText } from '../../src/domain/history/days';
import { MINUTE_MS } from '../../src/domain/shared/time-units';

/** Clocks that are this close agree. A reply takes time, and its `Date` has whole seconds. */
export const AGREE_MS = 2 * MINUTE_MS;

export const agree = (aMs: number, bMs: number): boolean => Math.abs(aMs - bMs) <= AGREE_MS;

/** Why the machine's clock is in doubt. */
export interface ClockFault {
  /** Against the monotonic clock, or against the API's `Date`. */
  kind: 'leapt' | 'differs';
  aheadMs: number;
}

export function clockFaultText({ kind, aheadMs }: ClockFault): string {
  const length = lengthText(Math.abs(aheadMs));
  const fault =
    kind === 'leapt'
      ? `has jumped ${length} ${aheadMs > 0 ? 'ahead' : 'back'}`
      : `is ${length} ${aheadMs > 0 ? 'ahead of' : 'behind'} the music service’s`;
  return `Autopilot’s clock ${fault}. Schedules follow Autopilot’s clock, and nothing old is deleted meanwhile.`;
}
