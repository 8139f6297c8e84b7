import { storesReply } from '../../src/adapters/franchise/http-franchise-api';
import type { FormFields } from '../../src/adapters/http/form';
import { present } from './fields';
import type { Inspection } from './inspection';
import { signIn, signInProbe } from './sign-in';

/** Ends the workspace's part of the check, since it takes the store owner's token. */
export async function readFranchise(inspection: Inspection, owner: FormFields | null) {
  if (!owner) {
    const needs = 'ROOMTONE_STORE_EMAIL and ROOMTONE_STORE_NUMBER';
    inspection.skip({ ...signInProbe('/login/player'), needs });
  }
  await inspection.read({
    call: 'GET /location',
    isOpen: owner !== null && (await signIn(inspection, '/login/player', owner)),
    needs: "a store owner's sign-in",
    query: { include_associated: 1 },
    schema: storesReply,
    under: 'locations',
    fields: [present('id name')],
  });
}
