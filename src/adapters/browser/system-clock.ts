import { timer } from 'rxjs';
import type { Clock } from '../../ports/clock';

export class SystemClock implements Clock {
  now = () => Date.now();
  after = (ms: number) => timer(ms);
}
