import type { Observable } from 'rxjs';

export abstract class ReleaseFeed {
  /** Whatever the host serves as the published version. */
  abstract version(): Observable<string>;
}
