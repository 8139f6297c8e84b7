import { Subject } from 'rxjs';
import { expect, it } from 'vitest';
import { Scope } from './scope';

it('keeps derived state current, with nobody listening, until it ends', () => {
  const [scope, source] = [new Scope(), new Subject()];
  const state$ = scope.stream(source, 'first');
  const seen = [state$.value];
  source.next('second');
  seen.push(state$.value);
  scope.end();
  source.next('third');
  expect([...seen, state$.value, source.observed]).toEqual(['first', 'second', 'second', false]);
});
