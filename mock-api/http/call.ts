import type { Account } from '../data/tables';
import type { World } from '../world';
import type { Fields } from './form';

export interface Visit {
  world: World;
  account: Account | undefined;
  bearerToken: string | undefined;
  /** Where the browser found the mock, for links in e-mails. */
  origin: string;
  params: Record<string, string | undefined>;
  query: Fields;
  form: Fields;
}

export interface SignedInVisit extends Visit {
  account: Account;
}

export class Download {
  constructor(
    readonly fileName: string,
    readonly contentType: string,
    readonly content: Buffer,
  ) {}
}

/** Returned by a handler that has done its work and leaves the client waiting. */
export const NO_ANSWER = Object.freeze({});

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** A method and an Express path, such as `GET /user`. */
export type Endpoint = `${Method} /${string}`;

export function splitEndpoint(endpoint: Endpoint) {
  const [method = '', path = ''] = endpoint.split(' ');
  return { verb: method.toLowerCase() as Lowercase<Method>, path };
}

export interface Call {
  endpoint: Endpoint;
  tag: 'spec' | 'assumed';
  needsSignIn: boolean;
  /** Returns the JSON body or a `Download`, or throws a `Refusal`. */
  handle(visit: Visit): object;
}

export const openCall = (endpoint: Endpoint, handle: (visit: Visit) => object): Call => ({
  endpoint,
  tag: 'spec',
  needsSignIn: false,
  handle,
});

export const call = (endpoint: Endpoint, handle: (visit: SignedInVisit) => object): Call => ({
  endpoint,
  tag: 'spec',
  needsSignIn: true,
  handle,
});

export const assumedCall = (
  endpoint: Endpoint,
  handle: (visit: SignedInVisit) => object,
): Call => ({
  ...call(endpoint, handle),
  tag: 'assumed',
});
