import { Failure, type FailureKind } from '../../domain/failure';
import { dateOf, type Answer } from './exchange';
import { isRecord } from './schema';

const KINDS: Record<number, FailureKind> = {
  401: 'unauthenticated',
  403: 'forbidden',
  404: 'absent',
  405: 'absent',
  408: 'timeout',
  419: 'expired-form',
  429: 'rate-limited',
  501: 'absent',
};

const isSet = (value: unknown) => Boolean(value) && value !== '0' && value !== 'false';

function decode(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function fieldErrorsOf(body: Record<string, unknown>): Record<string, string[]> {
  const fields = body.errors ?? (isRecord(body.data) ? body.data.fields : null);
  return Object.fromEntries(
    Object.entries(isRecord(fields) ? fields : {}).map(([name, texts]) => [
      name,
      [texts].flat().filter((text) => typeof text === 'string'),
    ]),
  );
}

function retryAfterMsOf(answer: Answer): number | undefined {
  const header = answer.response.headers.get('Retry-After');
  if (!header) return undefined;
  const ms = /^\d+$/.test(header)
    ? Number(header) * 1000
    : Date.parse(header) - (dateOf(answer) ?? NaN);
  return ms >= 0 ? ms : undefined;
}

/** The decoded body of a good reply. Throws a `Failure` for any other. */
export function openEnvelope(answer: Answer): unknown {
  const { ok, status: httpStatus } = answer.response;
  if (httpStatus === 204) return {};

  const body = decode(answer.text);
  const envelope = isRecord(body) ? body : {};
  const status = ok && Number(envelope.code) >= 400 ? Number(envelope.code) : httpStatus;
  const serverMessage = [envelope.message, envelope.error].find(
    (said): said is string => typeof said === 'string' && /\p{L}/u.test(said),
  );
  const fail = (kind: FailureKind) =>
    new Failure(kind, {
      status,
      httpStatus,
      serverMessage,
      fieldErrors: fieldErrorsOf(envelope),
      retryAfterMs: retryAfterMsOf(answer),
      body,
    });

  if (serverMessage === 'Unauthenticated.') throw fail('unauthenticated');
  if (status >= 400) throw fail(KINDS[status] ?? (status >= 500 ? 'server' : 'refused'));
  if (!ok || !isRecord(body)) throw fail('bad-reply');
  if (isSet(body.error) || (body.success != null && !isSet(body.success))) throw fail('refused');
  return body;
}
