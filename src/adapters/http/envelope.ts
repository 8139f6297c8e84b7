import { Failure, type FailureKind } from '../../domain/shared/failure';
import { dateOf, type Answer } from './exchange';
import { isRecord, isTruthy } from './schema';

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

/** JSON's opening marks, and anything that looks like a tag. */
const NOT_PLAIN_TEXT = /^\s*[{["<]|<\/?[a-z!][^<>]*>/i;
const LONGEST_PLAIN_MESSAGE = 300;

/** A body that is not JSON reads as text, unless it is a page or broken JSON. */
function decode(text: string): { body: unknown; form: 'json' | 'text' | 'broken' } {
  try {
    return { body: JSON.parse(text), form: 'json' };
  } catch {
    return NOT_PLAIN_TEXT.test(text)
      ? { body: undefined, form: 'broken' }
      : { body: text.trim(), form: 'text' };
  }
}

/** The sentences in a message, which may be a list or a map of them. */
function wordsIn(said: unknown): string[] {
  if (isRecord(said)) return Object.values(said).flatMap(wordsIn);
  return typeof said === 'string' && /\p{L}/u.test(said) ? [said] : [];
}

const isMap = (value: unknown) => isRecord(value) && !Array.isArray(value) && isTruthy(value);

/** A validator's own output, with no envelope around it. */
export const isBareFieldErrors = (body: unknown): body is Record<string, unknown> =>
  isMap(body) &&
  Object.values(Object(body)).every((texts) => Array.isArray(texts) && wordsIn(texts)[0]);

export function fieldErrorsOf(body: Record<string, unknown>): Record<string, string[]> {
  const { errors, data, message, error } = body;
  const fields =
    [errors, isRecord(data) && data.fields].find((some) => isRecord(some) && isTruthy(some)) ??
    [message, error].find(isMap) ??
    (isBareFieldErrors(body) && !message && !error ? body : {});
  return Object.fromEntries(
    Object.entries(Object(fields)).map(([name, texts]) => [name, wordsIn(texts)]),
  );
}

function messageOf(body: unknown): string | undefined {
  if (!isRecord(body)) return wordsIn(body).find(({ length }) => length <= LONGEST_PLAIN_MESSAGE);
  // A map holds one message for each field, and is read as those.
  const said = Array.isArray(body) ? [body] : [body.message, body.error];
  return said.map((one) => (isMap(one) ? '' : wordsIn(one).join(' '))).find(Boolean);
}

const saysNo = ({ error, errors, success, status }: Record<string, unknown>) =>
  isTruthy(error) ||
  (success == null ? isTruthy(errors) || status === 'error' : !isTruthy(success));

export function retryAfterMsOf(answer: Answer): number | undefined {
  const header = answer.response.headers.get('Retry-After');
  if (!header) return undefined;
  const ms = /^\d+$/.test(header)
    ? Number(header) * 1000
    : Date.parse(header) - (dateOf(answer) ?? NaN);
  return ms >= 0 ? ms : undefined;
}

/**
 * The decoded body of a good reply. Throws a `Failure` for any other.
 * A write may be answered with plain text or nothing; a read needs JSON.
 */
export function openEnvelope(answer: Answer, { isWrite = false } = {}): unknown {
  const { ok, status: httpStatus } = answer.response;
  if (httpStatus === 204) return null;

  const { body, form } = decode(answer.text);
  const envelope = isRecord(body) ? body : {};
  // A reply that echoes a record may have a `code` that is no status.
  const code = isRecord(envelope.code) ? NaN : Number(envelope.code);
  const status = ok && code >= 400 && code < 600 ? code : httpStatus;
  const serverMessage = ok && Array.isArray(body) ? undefined : messageOf(body);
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
  if (!ok || form === 'broken' || (form === 'text' && !isWrite)) throw fail('bad-reply');
  if (saysNo(envelope)) throw fail('refused');
  return body;
}
