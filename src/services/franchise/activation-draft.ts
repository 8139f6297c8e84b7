import { BehaviorSubject, concat, map, of, Subject, switchMap } from 'rxjs';
import { BLANK_ACTIVATION, type ActivationFields } from '../../domain/franchise/activation';
import { differs } from '../../domain/payment/form-fields';
import type { Clock } from '../../ports/clock';
import type { Drafts } from '../drafts';
import type { Scope } from '../scope';
import type { Stream } from '../stream';

const NAME = 'activation';
const PAUSE_MS = 1000;
const NOTICE_MS = 3000;

export type DraftNotice = 'saved' | 'not-saved' | null;

/** Keeps the activation form on this device. A signature is given afresh each time. */
export class ActivationDraft {
  private readonly notice = new BehaviorSubject<DraftNotice>(null);
  readonly notice$: Stream<DraftNotice> = this.notice;
  private readonly outcomes = new Subject<DraftNotice>();

  constructor(
    private readonly drafts: Drafts,
    clock: Clock,
    scope: Scope,
  ) {
    const after = (ms: number, notice: DraftNotice) => clock.after(ms).pipe(map(() => notice));
    // Every change is saved at once, but the user hears of it only when they pause.
    const notices$ = this.outcomes.pipe(
      switchMap((outcome) => concat(of(null), after(PAUSE_MS, outcome), after(NOTICE_MS, null))),
    );
    scope.run(notices$, (notice) => this.notice.next(notice));
  }

  restore(): ActivationFields | null {
    const stored = this.drafts.read(NAME, BLANK_ACTIVATION);
    return stored && { ...stored, signature: '' };
  }

  save(fields: ActivationFields): void {
    const draft = { ...fields, signature: '' };
    if (!differs(draft, BLANK_ACTIVATION)) return this.discard();
    this.outcomes.next(this.drafts.save(NAME, draft) ? 'saved' : 'not-saved');
  }

  discard(): void {
    this.drafts.discard(NAME);
    this.outcomes.next(null);
  }
}
