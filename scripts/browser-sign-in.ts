import type { Page } from 'playwright-core';
import { DEMO_PASSWORD } from '../mock-api/personas';
import { storageKey } from '../src/ports/store';

export async function accessTokenOf(siteUrl: string, email: string): Promise<string | undefined> {
  const api = async (path: string, init?: RequestInit) =>
    (
      (await (await fetch(`${siteUrl}/api${path}`, init)).json()) as {
        data: Record<string, string>;
      }
    ).data;
  const { csrf = '' } = await api('/generate/csrf');
  const { access_token } = await api('/login', {
    method: 'POST',
    headers: { Accept: 'application/json', 'X-CSRF-TOKEN': csrf },
    body: new URLSearchParams({ email, password: DEMO_PASSWORD }),
  });
  return access_token;
}

/** Makes the page a returning user's, without loading anything into its cache. */
export async function rememberSignIn(page: Page, siteUrl: string, email: string): Promise<void> {
  const accessToken = await accessTokenOf(siteUrl, email);
  const entry = [storageKey('workspace.tokens'), JSON.stringify({ accessToken })];
  await page.addInitScript(`localStorage.setItem(...${JSON.stringify(entry)})`);
}
