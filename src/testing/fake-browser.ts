import { Subject } from 'rxjs';
import { WebStore } from '../adapters/browser/web-store';
import type { Page } from '../ports/page';

export class FakePage implements Page {
  readonly resumed$ = new Subject<void>();
  readonly leaving$ = new Subject<void>();
  visible = true;
  connected = true;
  reloads = 0;
  isVisible = () => this.visible;
  isConnected = () => this.connected;
  reload = () => void this.reloads++;

  leavingPrompts = 0;

  askBeforeLeaving() {
    this.leavingPrompts++;
    return () => void this.leavingPrompts--;
  }

  resume(): void {
    this.visible = true;
    this.resumed$.next();
  }
}

export function memoryStorage(items = new Map<string, string>()): Storage {
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
}

/** The real store over memory. Give one to two test apps, and the second is a reload. */
export class MemoryStore extends WebStore {
  /** Stands in for the browser's `storage` event. */
  readonly otherTab = new Subject<string>();

  constructor(readonly items = new Map<string, string>()) {
    super(() => memoryStorage(items));
  }

  override changedElsewhere() {
    return this.otherTab;
  }
}
