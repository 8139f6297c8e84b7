import { BehaviorSubject, merge, Subject, throttle } from 'rxjs';
import { isSettled, stopped, type BulkItem, type BulkRun } from '../../domain/board/bulk-run';
import { packRun, unpackRun } from '../../domain/board/stored-run';
import type { Clock } from '../../ports/clock';
import { ownerKey, type Store } from '../../ports/store';
import type { Account } from '../account/account';
import { openChangeSetting } from '../shared/preferences';
import type { Scope } from '../shared/scope';
import type { Stream } from '../shared/stream';
import type { SendingLease } from './sending-lease';

const PREFIX = 'changes.';
const MOST_KEPT = 20;
const MOST_CHARACTERS = 950_000;
const SAVE_EVERY_MS = 1000;
const LONGEST_TITLE_WHEN_FULL = 40;

/** The signed-in user's last changes, newest first, each stored under a key of its own. */
export class ChangeLog {
  private readonly runs = new BehaviorSubject<BulkRun[]>([]);
  readonly runs$: Stream<BulkRun[]> = this.runs;
  /** What was still sending when the user was last here. */
  readonly foundInterrupted: BulkRun[];
  private readonly unsaved = new Set<string>();
  private readonly sizes = new Map<string, number>();
  private readonly changes = new Subject<void>();

  constructor(
    private readonly store: Store,
    private readonly lease: SendingLease,
    private readonly account: Account,
    clock: Clock,
    scope: Scope,
  ) {
    const pause = () => clock.after(SAVE_EVERY_MS);
    scope.run(this.changes.pipe(throttle(pause, { leading: true, trailing: true })), () =>
      this.save(),
    );
    const reasonsToRead$ = merge(account.user$, store.changedElsewhere(PREFIX), lease.freed$);
    scope.run(reasonsToRead$, () => this.read());
    this.foundInterrupted = this.runs.value.filter(
      ({ id, isInterrupted }) => isInterrupted && Object(store.read(this.prefix + id)).isSending,
    );
    this.foundInterrupted.forEach((run) => this.put(run));
  }

  find(id: string): BulkRun | undefined {
    return this.runs.value.find((run) => run.id === id);
  }

  put(run: BulkRun): void {
    const runs = this.runs.value;
    this.runs.next(
      this.find(run.id) ? runs.map((old) => (old.id === run.id ? run : old)) : [run, ...runs],
    );
    this.unsaved.add(run.id);
    this.changes.next();
  }

  private get prefix(): string {
    return `${PREFIX}${ownerKey(this.account.current())}.`;
  }

  private read(): void {
    const isOurs = (run: BulkRun) =>
      this.unsaved.has(run.id) || (run.isSending && this.lease.isOurs());
    const ours = this.runs.value.filter(isOurs);
    const stored = this.store.namesUnder(this.prefix).flatMap((name) => {
      const packed = this.store.read(name);
      const run = unpackRun(packed);
      if (!run || name !== this.prefix + run.id || ours.some(({ id }) => id === run.id)) return [];
      this.sizes.set(run.id, JSON.stringify(packed).length);
      return run.isSending && !this.lease.isTaken()
        ? { ...stopped(run), isInterrupted: true }
        : run;
    });
    this.runs.next([...ours, ...stored].sort((a, b) => b.startedAtMs - a.startedAtMs));
  }

  /** At once. For the last moment of a page; otherwise it follows each `put` by itself. */
  save(): void {
    const user = this.account.current();
    if (!user || !this.unsaved.size) return;
    const packed = new Map(
      this.runs.value
        .filter(({ id }) => this.unsaved.has(id))
        .map((run) => [run.id, this.fitted(run)]),
    );
    this.unsaved.clear();
    let total = 0;
    const kept = this.runs.value.filter(({ id, isSending }, index) => {
      total += this.sizes.get(id) ?? 0;
      const isKept = index === 0 || isSending || (index < MOST_KEPT && total <= MOST_CHARACTERS);
      if (!isKept) this.store.remove(this.prefix + id);
      return isKept;
    });
    // After the removals, which make the room.
    kept.forEach(({ id }) => packed.has(id) && this.store.write(this.prefix + id, packed.get(id)));
    if (kept.every(isSettled)) this.store.remove(openChangeSetting(user));
    else this.store.write(openChangeSetting(user), true);
    if (kept.length < this.runs.value.length) this.runs.next(kept);
  }

  /** A record that is too large by itself keeps the ends of its titles, where the room is named. */
  private fitted(run: BulkRun) {
    const shortened = (item: BulkItem) => ({
      ...item,
      player: { ...item.player, title: `…${item.player.title.slice(-LONGEST_TITLE_WHEN_FULL)}` },
    });
    const packAndWeigh = (items: BulkItem[]) => {
      const packed = packRun({ ...run, items });
      return { packed, size: JSON.stringify(packed).length };
    };
    const whole = packAndWeigh(run.items);
    const { packed, size } =
      whole.size > MOST_CHARACTERS ? packAndWeigh(run.items.map(shortened)) : whole;
    this.sizes.set(run.id, size);
    return packed;
  }
}
