import { isRecord } from '../../src/adapters/http/schema';
import { causeWithServersWords, isUsersInput, type Failure } from '../../src/domain/shared/failure';

const THROTTLED = /too many|throttl|try again (in|later)/i;
const ABOUT_CREDENTIALS = /credential|password|token|authori[sz]ed|authenticat/i;

/** The API itself has said no to a password or a token. A firewall's answer or a throttle proves nothing. */
export function isOwnRefusal(failure: Failure): boolean {
  const { body, retryAfterMs } = failure.details;
  if (!isUsersInput(failure) || !isRecord(body) || retryAfterMs !== undefined) return false;
  const words = causeWithServersWords(failure);
  // Gateways say "Forbidden" in JSON too.
  return !THROTTLED.test(words) && (failure.kind !== 'forbidden' || ABOUT_CREDENTIALS.test(words));
}
