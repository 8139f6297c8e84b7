import { filter, fromEvent, interval, map, merge, pairwise, share, throttleTime } from 'rxjs';
import type { Page } from '../../ports/page';
import { isConnected } from '../http/exchange';

const HEARTBEAT_MS = 500;
const SLEPT_AFTER_MS = 30_000;

// A laptop that wakes with this tab in front fires no event; only the time jumps.
const woke$ = interval(HEARTBEAT_MS).pipe(
  map(() => Date.now()),
  pairwise(),
  filter(([before, now]) => now - before > SLEPT_AFTER_MS),
);

export class BrowserPage implements Page {
  resumed$ = merge(
    fromEvent(document, 'visibilitychange'),
    fromEvent(window, 'online'),
    woke$,
  ).pipe(
    filter(() => this.isVisible()),
    // Waking can raise all three at once.
    throttleTime(1000),
    share(),
  );

  leaving$ = fromEvent(window, 'pagehide');

  isVisible = () => document.visibilityState !== 'hidden';
  isConnected = isConnected;
  reload = () => location.reload();

  askBeforeLeaving(): () => void {
    const ask = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }
}
