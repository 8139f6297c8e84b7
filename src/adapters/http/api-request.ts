import { encodeForm, type FormFields } from './form';

export function apiAddress(baseUrl: string, path: string, query: FormFields = {}): string {
  const search = encodeForm(query);
  return `${baseUrl.replace(/\/+$/, '')}${path}${search && `?${search}`}`;
}

export const apiHeaders = (accessToken: string | null): Record<string, string> => ({
  // Without it, the API's framework answers an error with a redirect.
  Accept: 'application/json',
  ...(accessToken && { Authorization: `Bearer ${accessToken}` }),
});

/** Throws for what is no address. */
export const absolute = (address: string): string =>
  new URL(address, globalThis.location?.href).href;

/** Here, and not with the players' adapter, since the head start may import no library. */
export const firstPlayerRequest = (preferred: { foreignId: string; typeId: number } | null) =>
  [
    '/v3/player/first',
    { foreignId: preferred?.foreignId, playerTypeId: preferred?.typeId },
  ] as const;
