// Part of the entry file, so it may import no library.
import { apiAddress, apiHeaders, firstPlayerRequest } from '../../adapters/http/api-request';
import type { Transport } from '../../adapters/http/exchange';
import type { FormFields } from '../../adapters/http/form';
import { passTokenIn } from '../../domain/pass-page/token';
import { asPlayerRef, SAVED_PLAYER } from '../../domain/players/saved-player';
import type { AreaName } from '../../domain/shared/paths';
import { storageKey } from '../../ports/store';

function stored(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(storageKey(name)) ?? '');
  } catch {
    return null;
  }
}

export const storedToken = (): unknown => Object(stored('workspace.tokens')).accessToken;

const keyOf = (url: string, { method = 'GET', headers }: RequestInit) =>
  JSON.stringify([url, method, headers]);

/** Both answers then reach the app in one turn, and the first screen is drawn once. */
async function withBodyRead(response: Response): Promise<Response> {
  const body = await response.text();
  return Object.assign(response, { text: async () => body });
}

/** The token that an area reads with, where its reads go, and those that it makes first. */
function firstReadsOf(
  area: AreaName,
  { apiBaseUrl, autopilotUrl }: Record<string, unknown>,
): [token?: unknown, baseUrl?: unknown, reads?: (readonly [string, FormFields?])[]] {
  if (area === 'pass') return [passTokenIn(location.hash), autopilotUrl, [['/rooms']]];
  if (area !== 'workspace') return [];
  const player = firstPlayerRequest(asPlayerRef(stored(SAVED_PLAYER)));
  return [storedToken(), apiBaseUrl, [['/user'], player]];
}

/**
 * Asks for a returning user and their player, or a pass's rooms, while the app is still downloading.
 * It is kept because it brings the track title about 120 ms sooner with a warm cache.
 * The transport hands each answer to the first call that is exactly the same.
 */
export function headStart(configJson: unknown, area: AreaName): Transport {
  const early = new Map<string, Promise<Response>>();
  const [token, baseUrl, reads = []] = firstReadsOf(area, Object(configJson));
  if (typeof baseUrl === 'string' && typeof token === 'string') {
    const init: RequestInit = { cache: 'no-store', headers: apiHeaders(token) };
    for (const url of reads.map((read) => apiAddress(baseUrl, ...read))) {
      const answer = fetch(url, init).then(withBodyRead);
      // The call that takes the answer deals with its failure.
      answer.catch(() => {});
      early.set(keyOf(url, init), answer);
    }
  }
  return {
    fetch(url, init) {
      const answer = early.get(keyOf(url, init));
      early.delete(keyOf(url, init));
      return answer ?? fetch(url, init);
    },
  };
}
