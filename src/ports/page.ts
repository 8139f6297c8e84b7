import type { Observable } from 'rxjs';

/** The browser tab that the app lives in. */
export abstract class Page {
  /** The user came back, the network returned, or the computer woke. */
  abstract resumed$: Observable<unknown>;
  /** The tab is about to close or reload. Only what is done at once is sure to happen. */
  abstract leaving$: Observable<unknown>;
  abstract isVisible(): boolean;
  abstract isConnected(): boolean;
  abstract reload(): void;
  /** The browser asks before the tab is closed or reloaded, until the returned function is called. */
  abstract askBeforeLeaving(): () => void;
}
