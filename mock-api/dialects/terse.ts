// The same API as a hurried PHP programmer would write it. It still obeys the specification.
import type { Request, Response } from 'express';
import type { Call, Endpoint } from '../http/call';
import { withPhpTypes } from './php-types';

type Json = Record<string, unknown>;

const LEAST_PAGE_SIZE = 5;
/** Keeps a large fleet's list quick to read. */
const MOST_PAGES = 20;

const BARE_REPLIES: [status: number, body: string][] = [
  [200, ''],
  [200, '1'],
  [201, 'true'],
  [200, '"ok"'],
  [200, 'OK'],
  [201, 'null'],
];

/** The page that a request asks for, of lists whose longest has `total` rows. */
function pageOf(request: Request, total: number) {
  const size = Math.max(LEAST_PAGE_SIZE, Math.ceil(total / MOST_PAGES));
  const current = Number(request.query.page) || 1;
  const last = Math.max(Math.ceil(total / size), 1);
  // As in Laravel, the link forgets the rest of the query.
  const address = `${request.protocol}://${request.get('host')}${request.baseUrl}${request.path}`;
  return {
    current,
    last,
    next: current < last ? `${address}?page=${current + 1}` : null,
    of: (rows: unknown[]) => rows.slice((current - 1) * size, current * size),
  };
}

const listOf = (value: unknown) => value as unknown[];
const dataOf = (body: Json) => body.data as Json;

function paginator(rows: unknown[], request: Request) {
  const page = pageOf(request, rows.length);
  return rows.length
    ? { current_page: page.current, data: page.of(rows), next_page_url: page.next }
    : { data: null };
}

const paged = (name?: string) => (body: Json, request: Request) =>
  paginator(listOf(name ? dataOf(body)[name] : body.data), request);

const asItIs = (body: Json) => body;

const RESHAPED: Record<Endpoint, ((body: Json, request: Request) => Json) | undefined> = {
  'POST /login': ({ data, ...rest }) => ({ ...rest, ...(data as Json), data: [] }),
  'POST /login/player': (body) => ({ ...body, data: [] }),
  'POST /payment': asItIs,
  'POST /payment/jimmyjohns': asItIs,
  'POST /support_request': asItIs,
  'GET /user': (user) => ({
    ...user,
    has_samples: user.has_samples === '1' ? 3 : 0,
    has_documents: user.has_documents === '1' ? [{ id: '1' }] : [],
    // Its shape is our own guess, so here only the players tell of a sign-up.
    demo_signup_zones: false,
    data: [],
  }),
  'GET /v3/player': (body, request) => {
    const players = listOf(dataOf(body).players);
    const page = pageOf(request, players.length);
    const meta = { current_page: page.current, last_page: page.last };
    return { data: players.length ? { players: page.of(players) } : null, meta };
  },
  'GET /location_zone': (body, request) => {
    const [locations, zones] = [listOf(body.locations), listOf(body.location_zones)];
    const page = pageOf(request, Math.max(locations.length, zones.length));
    return {
      locations: page.of(locations),
      location_zones: page.of(zones),
      links: { next: page.next },
    };
  },
  'GET /location': (body, request) => ({
    data: { locations: paginator(listOf(dataOf(body).locations), request) },
  }),
  'GET /custom_lists/location_zone/:zoneId': paged(),
  'GET /sample_playlists': paged(),
  'GET /document': paged('documents'),
  'GET /whats_on': paged('items'),
  'GET /sample_playlists/:code': (body, { params }) =>
    Array.isArray(dataOf(body).votes) ? { data: { code: params.code } } : body,
};

/** `turn` takes a write's reply through each of the bare ones. */
export function answerTersely(
  body: object,
  call: Call,
  request: Request,
  response: Response,
  turn: number,
): void {
  const reshape = RESHAPED[call.endpoint];
  if (reshape || request.method === 'GET') {
    return void response.json({
      error: [],
      ...(reshape ?? asItIs)(withPhpTypes(body) as Json, request),
    });
  }
  const [status, text] = BARE_REPLIES[turn % BARE_REPLIES.length] ?? [200, ''];
  // Whatever a controller returns that is not an array goes out as HTML.
  response.status(status).type('html').send(text);
}
