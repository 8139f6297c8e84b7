import { concat, filter, map, of, switchMap } from 'rxjs';
import type { Clock } from '../../ports/clock';
import type { Drafts } from '../shared/drafts';
import type { Scope } from '../shared/scope';
import type { Stream } from '../shared/stream';

const PAUSE_MS = 1000;
const NOTICE_MS = 3000;

export const ACTIVATION_FORM = 'activation';

/** The activation form's autosave message. */
export class Autosave {
  /** Whether the draft was kept; null while there is nothing to say. */
  readonly isKept$: Stream<boolean | null>;

  constructor(drafts: Drafts, clock: Clock, scope: Scope) {
    const after = (ms: number, isKept: boolean | null) => clock.after(ms).pipe(map(() => isKept));
    // Every change is saved at once, but the user hears of it only when they pause.
    const notices$ = drafts.saves$.pipe(
      filter(({ name }) => name === ACTIVATION_FORM),
      switchMap(({ isKept }) => concat(of(null), after(PAUSE_MS, isKept), after(NOTICE_MS, null))),
    );
    this.isKept$ = scope.stream(notices$, null);
  }
}
