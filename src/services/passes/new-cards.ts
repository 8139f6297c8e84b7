import { BehaviorSubject } from 'rxjs';
import type { MadePass } from '../../contract/autopilot/passes';
import { pathTo } from '../../domain/shared/paths';
import type { SignOutGuard } from '../account/sign-out-guard';
import type { Releases } from '../releases/releases';
import type { Scope } from '../shared/scope';
import type { Stream } from '../shared/stream';
import type { Toasts } from '../shared/toasts';

const UNSAVED = 'A new pass has not been printed or copied';

interface CardsState {
  passes: MadePass[];
  /** The ids of those that have been neither printed nor copied. */
  unsaved: ReadonlySet<string>;
}

/**
 * New passes with their tokens, which cannot be read again. They are held in memory alone, and
 * until each is printed or copied, leaving their page, the tab or the account is warned of.
 */
export class NewCards {
  private readonly state = new BehaviorSubject<CardsState>({ passes: [], unsaved: new Set() });
  readonly state$: Stream<CardsState> = this.state;
  private guards: (() => void)[] = [];
  private reminder: number | null = null;
  private views = 0;
  private isOver = false;

  constructor(
    private readonly releases: Releases,
    private readonly guard: SignOutGuard,
    private readonly toasts: Toasts,
    scope: Scope,
  ) {
    scope.onEnd(() => {
      this.isOver = true;
      this.set([], []);
    });
  }

  add(made: MadePass[]): void {
    if (this.isOver) return;
    this.drop(made.map(({ id }) => id));
    const { passes, unsaved } = this.state.value;
    this.set([...passes, ...made], [...unsaved, ...made.map(({ id }) => id)]);
    this.remind();
  }

  markSaved(ids: string[]): void {
    const [{ passes, unsaved }, saved] = [this.state.value, new Set(ids)];
    this.set(
      passes,
      [...unsaved].filter((id) => !saved.has(id)),
    );
  }

  drop(ids: string[]): void {
    const [{ passes, unsaved }, dropped] = [this.state.value, new Set(ids)];
    this.set(
      passes.filter(({ id }) => !dropped.has(id)),
      [...unsaved].filter((id) => !dropped.has(id)),
    );
  }

  /** A view shows them, or the way to them, until the returned function is called. Only the unsaved outlast that. */
  show(): () => void {
    this.views++;
    this.dismissReminder();
    return () => {
      this.views--;
      const { passes, unsaved } = this.state.value;
      this.drop(passes.flatMap(({ id }) => (unsaved.has(id) ? [] : id)));
      this.remind();
    };
  }

  private remind(): void {
    this.dismissReminder();
    if (this.views || !this.state.value.unsaved.size) return;
    const action = { label: 'Show it', to: pathTo('passCards') };
    this.reminder = this.toasts.keep({ message: UNSAVED, tone: 'info', details: [], action });
  }

  private dismissReminder(): void {
    if (this.reminder !== null) this.toasts.dismiss(this.reminder);
    this.reminder = null;
  }

  private set(passes: MadePass[], unsaved: string[]): void {
    if (!unsaved.length) {
      this.guards.splice(0).forEach((release) => release());
      this.dismissReminder();
    } else if (!this.guards.length)
      this.guards = [
        this.releases.hold({ warns: true }),
        this.guard.object(`${UNSAVED}, and cannot be shown again once you sign out.`),
      ];
    this.state.next({ passes, unsaved: new Set(unsaved) });
  }
}
