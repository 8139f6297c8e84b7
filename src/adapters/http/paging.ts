import { defer, EMPTY, expand, map, toArray, type Observable, type OperatorFunction } from 'rxjs';
import { Failure } from '../../domain/shared/failure';
import { ACCOUNT_LIMIT, type Listing, type Rows } from '../../domain/shared/listing';
import { absolute } from './api-request';
import { dateOf } from './exchange';
import type { FormFields } from './form';
import type { HttpClient } from './http-client';
import { RATE_WINDOW_MS } from './retries';
import { isRecord, parseReply, type Schema } from './schema';

const DEEPEST_MARK = 3;
/** Enough for the usual retries. A longer wait is for the caller to show. */
const BACKOFF_ONLY_MS = 1500;

export interface Page<T> {
  value: T;
  /** The server's time, where the reply shows it. */
  dateMs: number | null;
  /** More follows, and will not be read. */
  isCut: boolean;
}

interface Paging {
  /** The field that tells of pages. */
  mark: string;
  /** An address, a page's number, or null on the last page. */
  next: string | number | null;
}

/** Laravel's resources and paginators each say it their own way, at whatever depth they were put. */
export function pagingIn(body: unknown, pagesRead: number, depth = 0): Paging | null {
  if (!isRecord(body) || Array.isArray(body) || depth > DEEPEST_MARK) return null;
  const linked = (mark: string, next: unknown) => ({
    mark,
    next: typeof next === 'string' && next ? next : null,
  });
  if ('next_page_url' in body) return linked('next_page_url', body.next_page_url);
  if (isRecord(body.links) && body.links.next) return linked('links.next', body.links.next);
  if ('last_page' in body) {
    return { mark: 'last_page', next: Number(body.last_page) > pagesRead ? pagesRead + 1 : null };
  }
  for (const [name, inner] of Object.entries(body)) {
    const paging = /^\d+$/.test(name) ? null : pagingIn(inner, pagesRead, depth + 1);
    if (paging) return paging;
  }
  return null;
}

/**
 * Behind a proxy, the API links to itself by a name that is not our base. Only the link's query is
 * then taken. The first page's own query always stays, as paginators forget it.
 */
function addressOf(http: HttpClient, first: string, next: string | number): string | null {
  try {
    const own = new URL(absolute(first));
    const link = new URL(typeof next === 'number' ? `?page=${next}` : next, own);
    const address = http.isUnderApi(link.href) ? link : own;
    address.search = String(
      new URLSearchParams(Object.fromEntries([...own.searchParams, ...link.searchParams])),
    );
    return http.isUnderApi(address.href) && address.href !== absolute(first) ? address.href : null;
  } catch {
    return null;
  }
}

/** Emits each page in turn, to the end of the list or the account's limit. */
export function readPages<T>(
  http: HttpClient,
  first: string,
  schema: Schema<T>,
  listsIn: (value: T) => Rows<unknown>[],
  longestWaitMs?: number,
): Observable<Page<T>> {
  return defer(() => {
    const asked = new Set<string>();
    let rowCount = 0;
    const read = (address: string) =>
      // Starting over would only meet the rate limit again, so a later page waits it out.
      http.read(address, {}, asked.add(address).size > 1 ? RATE_WINDOW_MS : longestWaitMs).pipe(
        map(({ body, answer }) => {
          const value = parseReply(schema, body);
          const size = Math.max(
            ...listsIn(value).map((list) => list.rows.length + list.unreadable),
          );
          rowCount += size;
          const next = size ? pagingIn(body, asked.size)?.next : null;
          const following = next && rowCount < ACCOUNT_LIMIT ? addressOf(http, first, next) : null;
          const nextAddress = following && !asked.has(following) ? following : null;
          return {
            value,
            dateMs: dateOf(answer),
            isCut: Boolean(next && !nextAddress),
            nextAddress,
          };
        }),
      );
    return read(first).pipe(expand(({ nextAddress }) => (nextAddress ? read(nextAddress) : EMPTY)));
  });
}

export function distinct<T>(rows: T[], keyOf: (row: T) => string): T[] {
  const seen = new Set<string>();
  return rows.filter((row) => seen.size < seen.add(keyOf(row)).size);
}

/** One list from its pages. Without `keyOf`, a row may come twice. */
export function joined<T>(pages: Page<Rows<T>>[], keyOf?: (row: T) => string): Listing<T> {
  const all = pages.flatMap(({ value }) => value.rows);
  const rows = keyOf ? distinct(all, keyOf) : all;
  const unreadable = pages.reduce((sum, { value }) => sum + value.unreadable, 0);
  // With no row left, "you have none" would be untrue.
  if (unreadable && !rows.length) throw new Failure('bad-reply', { isMisfit: true });
  return { rows, unreadable, isCut: pages.some(({ isCut }) => isCut) };
}

export const toListing =
  <T>(keyOf?: (row: T) => string): OperatorFunction<Page<Rows<T>>, Listing<T>> =>
  (pages$) =>
    pages$.pipe(
      toArray(),
      map((pages) => joined(pages, keyOf)),
    );

export const idOf = ({ id }: { id: string }): string => id;

/** A whole list of the API's, with each row once. */
export const readList = <T extends { id: string }>(
  http: HttpClient,
  path: string,
  schema: Schema<Rows<T>>,
  { query, pacedByCaller }: { query?: FormFields; pacedByCaller?: boolean } = {},
) =>
  readPages(
    http,
    http.url(path, query),
    schema,
    Array.of,
    pacedByCaller ? BACKOFF_ONLY_MS : undefined,
  ).pipe(toListing<T>(idOf));
