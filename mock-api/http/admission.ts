import type { Request } from 'express';
import type { World } from '../world';
import type { Call, Visit } from './call';
import { fieldsAsPhpReads } from './form';
import { refusedWith, refusal } from './refusal';
import { rawQuery } from './request-log';

function accountOf({ tables, clock }: World, token: string | undefined) {
  const session = tables.sessions.find((row) => row.id === token && row.expiresAt > clock.now());
  return tables.accounts.find((row) => row.id === session?.accountId);
}

/** The checks that every call has to pass before its handler sees it. */
export function admit(world: World, call: Call, request: Request, body: string): Visit {
  const bearerToken = /^Bearer (\S+)$/.exec(request.get('authorization') ?? '')?.[1];
  const account = accountOf(world, bearerToken);
  if (call.needsSignIn && !account) throw refusal(401);

  const csrfToken = request.get('x-csrf-token');
  const isWrite = !['GET', 'HEAD'].includes(request.method);
  if (isWrite && !world.tables.csrfTokens.some((row) => row.id === csrfToken)) throw refusal(419);

  if (body !== '' && !request.is('application/x-www-form-urlencoded')) {
    throw refusedWith(415, 'The body must be form-encoded.');
  }

  const { page, ...unpaged } = fieldsAsPhpReads(rawQuery(request));
  return {
    world,
    account,
    bearerToken,
    origin: `${request.protocol}://${request.get('host')}`,
    params: request.params,
    query: unpaged,
    form: fieldsAsPhpReads(body),
  };
}
