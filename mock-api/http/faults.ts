import type { Response } from 'express';
import * as v from 'valibot';
import { STATUS_MESSAGES } from './refusal';
import type { LoggedRequest } from './request-log';
import { SUCCESS } from './success';

const STATUS_KINDS = [401, 403, 404, 419, 422, 429, 500, 501, 503] as const;
const OTHER_KINDS = [
  'html',
  'empty',
  'truncated',
  'wrong-types',
  'drop',
  'hang',
  'delay',
  'reply',
] as const;

const atLeast = (least: number) => v.pipe(v.number(), v.integer(), v.minValue(least));

export const faultSchema = v.strictObject({
  kind: v.pipe(
    v.unknown(),
    v.transform((kind) => Number(kind) || kind),
    v.picklist([...STATUS_KINDS, ...OTHER_KINDS]),
  ),
  method: v.optional(v.pipe(v.string(), v.toUpperCase())),
  path: v.optional(v.string(), '/'),
  tag: v.optional(v.picklist(['spec', 'assumed'])),
  times: v.optional(atLeast(1)),
  skip: v.optional(atLeast(0), 0),
  every: v.optional(atLeast(1), 1),
  delayMs: v.optional(atLeast(0)),
  retryAfter: v.optional(atLeast(0)),
  status: v.optional(v.pipe(atLeast(200), v.maxValue(599)), 200),
  body: v.optional(v.unknown()),
  afterApplying: v.optional(v.boolean(), false),
});

export type Fault = v.InferOutput<typeof faultSchema> & { matched: number; fired: number };

const matches = (fault: Fault, request: LoggedRequest, call: { tag: string }) =>
  request.path.startsWith(fault.path) &&
  (fault.method ?? request.method) === request.method &&
  (fault.tag ?? call.tag) === call.tag &&
  fault.fired < (fault.times ?? Infinity);

/** Every matching fault counts the request; the oldest one that is due takes it. */
export function takeFault(
  faults: Fault[],
  request: LoggedRequest,
  call: { tag: string },
): Fault | undefined {
  const matching = faults.filter((fault) => matches(fault, request, call));
  for (const fault of matching) fault.matched++;
  const due = matching.find(
    ({ matched, skip, every }) => matched > skip && (matched - skip) % every === 0,
  );
  if (due) due.fired++;
  return due;
}

export const delayOf = (fault: Fault): number =>
  fault.delayMs ?? (fault.kind === 'delay' ? 2000 : 0);

const ERROR_PAGE = '<!doctype html><title>Maintenance</title><h1>We will be right back</h1>';

const WRONG_TYPES = {
  ...SUCCESS,
  id: {},
  email: 7,
  locations: 'none',
  location_zones: 3,
  positive: 'yes',
  negative: false,
  data: 'not what was promised',
};

/** A browser silently resends a request whose reused connection closes before any header. */
function dropMidReply(response: Response): void {
  response.socket?.end(
    'HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: 512\r\n\r\n{',
  );
}

export function answerWithFault(fault: Fault, response: Response): void {
  const { kind } = fault;
  const retryAfter = fault.retryAfter ?? (kind === 429 ? 1 : undefined);
  if (retryAfter !== undefined) response.set('Retry-After', String(retryAfter));
  response.status(typeof kind === 'number' ? kind : fault.status);

  switch (kind) {
    case 'hang':
    case 'delay':
      return;
    case 'drop':
      return dropMidReply(response);
    case 'html':
      return void response.type('html').send(ERROR_PAGE);
    case 'empty':
      return void response.type('json').send('');
    case 'truncated':
      return void response.type('json').send('{"code":200,"success":1,"data":{"pla');
    case 'wrong-types':
      return void response.json(WRONG_TYPES);
    case 'reply':
      return void response.send(fault.body ?? '');
    default: {
      const errors = kind === 422 ? { request: ['The request was not accepted.'] } : undefined;
      response.json(fault.body ?? { message: STATUS_MESSAGES[kind], errors });
    }
  }
}
