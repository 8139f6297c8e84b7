import { filter, fromEvent, map } from 'rxjs';
import { storageKey, Store } from '../../ports/store';

export class WebStore extends Store {
  /** What the browser would not keep. */
  private readonly unsaved = new Map<string, string>();

  /** Takes a getter, because merely touching blocked storage throws. */
  constructor(private readonly storage: () => Storage) {
    super();
  }

  read(name: string): unknown {
    const key = storageKey(name);
    return attempt(() => JSON.parse(this.unsaved.get(key) ?? this.storage().getItem(key) ?? ''));
  }

  write(name: string, value: unknown): boolean {
    const [key, text] = [storageKey(name), JSON.stringify(value)];
    try {
      this.storage().setItem(key, text);
      this.unsaved.delete(key);
      return true;
    } catch {
      // An older value must not come back after a reload as if it were this one.
      this.remove(name);
      this.unsaved.set(key, text);
      return false;
    }
  }

  remove(name: string): void {
    this.unsaved.delete(storageKey(name));
    attempt(() => this.storage().removeItem(storageKey(name)));
  }

  namesUnder(prefix: string): string[] {
    const saved = attempt(() => {
      const storage = this.storage();
      return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
    });
    return [...(saved ?? []), ...this.unsaved.keys()]
      .filter((key) => key.startsWith(storageKey(prefix)))
      .map(nameOf);
  }

  changedElsewhere(prefix: string) {
    return fromEvent<StorageEvent>(window, 'storage').pipe(
      map(({ key }) => key ?? storageKey(prefix)),
      filter((key) => key.startsWith(storageKey(prefix))),
      map(nameOf),
    );
  }
}

const nameOf = (key: string) => key.slice(storageKey('').length);

function attempt<T>(action: () => T): T | null {
  try {
    return action();
  } catch {
    return null;
  }
}
