import { EMPTY, expand, map, toArray, type Observable } from 'rxjs';
import type { LogPage } from '../../domain/schedules/autopilot';

/** A whole log. A line that is added meanwhile pushes a row onto the next page too, where it is left out. */
export function everyRow<Row, Page>(
  read: (page: Page) => Observable<LogPage<Row, Page>>,
  first: Page,
): Observable<Row[]> {
  return read(first).pipe(
    expand(({ nextPage }) => (nextPage === null ? EMPTY : read(nextPage))),
    toArray(),
    map((pages) =>
      pages.flatMap(({ rows }, index) => {
        const earlier = new Set(pages[index - 1]?.rows.map((row) => JSON.stringify(row)));
        return rows.filter((row) => !earlier.has(JSON.stringify(row)));
      }),
    ),
  );
}
