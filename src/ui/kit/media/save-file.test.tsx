import { afterEach, expect, it, vi } from 'vitest';
import { saveCsv } from './save-file';

afterEach(() => vi.useRealTimers());

it('saves an export once for a double click or tap, and again when asked later', () => {
  vi.useFakeTimers();
  vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:file');
  const saved = [];
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(function () {
    saved.push(this.download);
  });
  for (const [name, thenMs] of [
    ['players.csv', 300],
    ['players.csv', 0],
    ['uptime.csv', 1000],
    ['uptime.csv', 1000],
  ]) {
    saveCsv('a,b', name);
    vi.advanceTimersByTime(thenMs);
  }
  expect(saved).toEqual(['players.csv', 'uptime.csv', 'uptime.csv']);
});
