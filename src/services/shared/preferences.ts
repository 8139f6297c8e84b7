import { BehaviorSubject } from 'rxjs';
import { ownerKey, type Store } from '../../ports/store';
import type { Stream } from './stream';

const SHORTCUTS = 'device.shortcuts';

/** Choices that belong to this browser rather than to an account. */
export class Preferences {
  private readonly usesShortcuts: BehaviorSubject<boolean>;
  readonly usesShortcuts$: Stream<boolean>;

  constructor(private readonly store: Store) {
    this.usesShortcuts$ = this.usesShortcuts = new BehaviorSubject(store.read(SHORTCUTS) !== false);
  }

  setUsesShortcuts(isOn: boolean): void {
    this.store.write(SHORTCUTS, isOn);
    this.usesShortcuts.next(isOn);
  }
}

export const NOTIFICATIONS_SETTING = 'account.notifications';

/** Set while a user has a bulk change that the board's code must go on with. */
export const openChangeSetting = (user: { id: string; email: string }): string =>
  `change-open.${ownerKey(user)}`;
