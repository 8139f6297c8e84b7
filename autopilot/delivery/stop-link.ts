import { apiAddress } from '../../src/adapters/http/api-request';
import { namesOf } from '../../src/domain/shared/form';
import type { Context } from '../context';
import { TOPICS, type Topic } from '../rules/recipients';

const signed = (userId: string, topic: string) => `stop ${topic} ${userId}`;

/** It works with no sign-in, and can do nothing but stop one kind of mail to one user. */
export function stopUrlOf(
  { config, vault }: Context,
  portal: string,
  user: string,
  topic: Topic,
): string {
  const query = new URLSearchParams({ user, topic, sign: vault.sign(signed(user, topic)) });
  return new URL(apiAddress(config.autopilotUrl ?? '/autopilot', `/stop?${query}`), portal).href;
}

/** Null for a link that is not one of ours. */
export function stopIn({ vault }: Context, { user, topic, sign }: Record<string, unknown>) {
  const known = namesOf(TOPICS).find((name) => name === topic);
  return known &&
    typeof user === 'string' &&
    typeof sign === 'string' &&
    vault.hasSigned(signed(user, known), sign)
    ? { userId: user, topic: known }
    : null;
}
