import { firstValueFrom, of, throwError } from 'rxjs';
import { expect, it } from 'vitest';
import { everyRow } from './every-row';

const logOf = (pages: object[][]) => (page: number) =>
  of({ rows: pages[page - 1] ?? [], nextPage: page < pages.length ? page + 1 : null });
const [a, b, c] = [{ value: 1 }, { value: 2 }, { value: 3 }];

it('reads every page, and a row that has moved on a page only once', async () => {
  const read = logOf([
    [a, b],
    [b, c],
  ]);
  expect(await firstValueFrom(everyRow(read, 1))).toEqual([a, b, c]);
});

it('keeps two rows of one page that are alike', async () => {
  expect(await firstValueFrom(everyRow(logOf([[a, a], [b]]), 1))).toEqual([a, a, b]);
});

it('gives nothing of a log whose later page fails', async () => {
  const read = (page: number) =>
    page === 1 ? of({ rows: [a], nextPage: 2 }) : throwError(() => new Error('lost'));
  await expect(firstValueFrom(everyRow(read, 1))).rejects.toThrow('lost');
});
