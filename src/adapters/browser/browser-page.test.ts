import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { BrowserPage } from './browser-page';

let resumed;
let subscription;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('document', Object.assign(new EventTarget(), { visibilityState: 'visible' }));
  resumed = vi.fn();
  subscription = new BrowserPage().resumed$.subscribe(resumed);
  vi.advanceTimersByTime(5000);
});

afterEach(() => {
  subscription.unsubscribe();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('notices within a second that the computer slept, and says so once', () => {
  expect(resumed).not.toHaveBeenCalled();
  vi.setSystemTime(Date.now() + 8 * 3_600_000);
  vi.advanceTimersByTime(500);
  expect(resumed).toHaveBeenCalledOnce();
  window.dispatchEvent(new Event('online'));
  document.dispatchEvent(new Event('visibilitychange'));
  expect(resumed).toHaveBeenCalledOnce();
});

it('does not resume a tab that is being hidden', () => {
  document.visibilityState = 'hidden';
  document.dispatchEvent(new Event('visibilitychange'));
  expect(resumed).not.toHaveBeenCalled();
});
