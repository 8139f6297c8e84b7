import type { Config } from '../shared/config';
import { pathTo } from '../shared/paths';

/** The token is the fragment, which no request carries. */
export function passAddress(
  token: string,
  { passPageUrl }: Pick<Config, 'passPageUrl'>,
  origin: string,
): string {
  const address = new URL(passPageUrl ?? pathTo('pass'), origin);
  address.hash = token;
  return address.href;
}
