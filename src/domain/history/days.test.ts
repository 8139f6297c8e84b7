import { expect, it } from 'vitest';
import { isDay } from './days';

it('takes only real days of this century', () =>
  expect(
    ['2027-03-05', '2027-02-30', '0026-03-05', '2999-03-05', '9999-03-05', ''].filter(isDay),
  ).toEqual(['2027-03-05']));
