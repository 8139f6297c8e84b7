import type { Failure } from '../failure';

/** Some mail programs cut a longer link without a word. */
const LONGEST_LINK = 2000;

/** Trying again will not help: the server lacks the call, or we may not make it. */
export const isUnavailable = (failure: Failure | null): boolean =>
  failure?.kind === 'absent' || failure?.kind === 'turned-off';

const encoded = (text: string) =>
  encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\ufffd').replace(/\r?\n/g, '\r\n'));

export function mailLink(to: string, subject: string, body: string) {
  const bare = `mailto:${to}?subject=${encoded(subject)}`;
  const whole = `${bare}&body=${encoded(body)}`;
  const holdsBody = whole.length <= LONGEST_LINK;
  return { href: holdsBody ? whole : bare, holdsBody };
}
