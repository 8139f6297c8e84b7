// Part of the entry file, so it may import no library.
import { apiAddress, apiHeaders, firstPlayerRequest } from '../../adapters/http/api-request';
import type { Transport } from '../../adapters/http/exchange';
import { asPlayerRef, SAVED_PLAYER } from '../../domain/players/saved-player';
import { storageKey } from '../../ports/store';

function stored(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(storageKey(name)) ?? '');
  } catch {
    return null;
  }
}

export const storedToken = (): unknown => Object(stored('workspace.tokens')).accessToken;

const keyOf = (url: string, { method, headers }: RequestInit) =>
  JSON.stringify([url, method, headers]);

/** Both answers then reach the app in one turn, and the first screen is drawn once. */
async function withBodyRead(response: Response): Promise<Response> {
  const body = await response.text();
  return Object.assign(response, { text: async () => body });
}

/**
 * Asks for a returning user and their player while the app is still downloading.
 * It is kept because it brings the track title about 120 ms sooner with a warm cache.
 * The transport hands each answer to the first call that is exactly the same.
 */
export function headStart(configJson: unknown, isWorkspaceWanted: boolean): Transport {
  const early = new Map<string, Promise<Response>>();
  const [{ apiBaseUrl }, token] = [Object(configJson), storedToken()];
  if (isWorkspaceWanted && typeof apiBaseUrl === 'string' && typeof token === 'string') {
    const init: RequestInit = { cache: 'no-store', headers: apiHeaders(token) };
    const player = firstPlayerRequest(asPlayerRef(stored(SAVED_PLAYER)));
    for (const url of [apiAddress(apiBaseUrl, '/user'), apiAddress(apiBaseUrl, ...player)]) {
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
