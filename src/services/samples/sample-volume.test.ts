import { expect, it } from 'vitest';
import { MemoryStore } from '../../testing/fake-browser';
import { samplesWith } from '../../testing/samples/sample-app';
import { SampleVolume } from './sample-volume';

it('has eight levels, from 0 to 7 eighths', () => {
  const { get, audio } = samplesWith();
  const gains = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((level) => {
    get(SampleVolume).set(level);
    return audio.gain * 8;
  });
  expect(gains).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 7]);
});

it.each([0, 3])('remembers level %s after a reload', (level) => {
  const { get, store } = samplesWith();
  get(SampleVolume).set(level);
  expect(samplesWith({ store }).audio.gain).toBe(level / 8);
});

it.each(['loud', 99, -1, 2.5])('ignores a stored %s', (stored) => {
  const store = new MemoryStore();
  store.write('sample-volume', stored);
  expect(samplesWith({ store }).get(SampleVolume).level$.value).toBe(6);
});
