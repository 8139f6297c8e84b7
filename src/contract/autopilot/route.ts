import type * as v from 'valibot';
import type { PassAction } from '../../domain/passes/pass';

/** Who may call a route. `autopilot/access/authorize.ts` enforces it. */
export const ACCESS = {
  public: 'Needs no token.',
  pass: 'Needs a pass as its token.',
  user: 'Needs a token.',
  plays: 'Needs a user with the "Last 5 Tracks" option.',
  log: 'Needs a user who is not IT-only.',
  verified: 'Needs a link, and a token that has proved the password.',
  linked: 'Needs a link that is on, and a token that has proved the password.',
  steer:
    'Needs a user who is not IT-only, a link that is on, and a token that has proved the password.',
};

export type Access = keyof typeof ACCESS;

export interface Route {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Under `/autopilot`. Its one parameter, if any, is `:id`. */
  path: `/${string}`;
  access: Access;
  /** A pass that may do this can call it. Without it, a pass can call it only if `access` is `pass`. */
  passMay?: PassAction;
  summary: string;
  /** By default 200, or 204 where there is no reply. */
  status?: number;
  query?: v.GenericSchema;
  body?: v.GenericSchema;
  /** `page` is HTML. */
  reply?: v.GenericSchema | 'page';
}

export const route = <const Rest extends Omit<Route, 'method' | 'path'>>(
  method: Route['method'],
  path: Route['path'],
  rest: Rest,
) => ({ method, path, ...rest });

export const statusOf = ({ status, reply }: Route): number => status ?? (reply ? 200 : 204);

type Part = 'query' | 'body' | 'reply';

/** As it is sent. */
export type Input<R, P extends Part> =
  R extends Record<P, infer S extends v.GenericSchema> ? v.InferInput<S> : undefined;

/** As it has been checked. */
export type Output<R, P extends Part> =
  R extends Record<P, infer S extends v.GenericSchema> ? v.InferOutput<S> : void;
