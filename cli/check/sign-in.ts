import { tokensReply } from '../../src/adapters/account/account-replies';
import type { FormFields } from '../../src/adapters/http/form';
import { csrfReply } from '../../src/adapters/http/http-client';
import { present } from './fields';
import type { Inspection } from './inspection';

export async function fetchCsrfToken(inspection: Inspection): Promise<void> {
  const reply = await inspection.read({ call: 'GET /generate/csrf', schema: csrfReply });
  inspection.caller.csrfToken = reply?.csrf ?? null;
}

export const signInProbe = (path: string) => ({
  call: `POST ${path}`,
  schema: tokensReply,
  fields: present('access_token expires_in refresh_token'),
});

/** The only kind of call that the check makes besides reads. */
export async function signIn(inspection: Inspection, path: string, credentials: FormFields) {
  const { caller } = inspection;
  const tokens = await inspection.try(signInProbe(path), () => caller.signIn(path, credentials));
  caller.accessToken = tokens?.access_token ?? null;
  return tokens !== undefined;
}
