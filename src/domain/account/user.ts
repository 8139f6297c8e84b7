interface ServiceOption {
  id: number | null;
  typeId: number | null;
  name: string;
}

interface SignupZone {
  locationId: string | null;
  statusId: number | null;
}

export interface User {
  id: string;
  email: string;
  firstName: string;
  lastName: string;
  mustResetPassword: boolean;
  options: ServiceOption[];
  hasSamples: boolean;
  hasDocuments: boolean;
  isChainCustomer: boolean;
  signupZones: SignupZone[];
}

const holds =
  (wanted: { id?: number; typeId?: number; name?: string }) =>
  (user: User): boolean =>
    user.options.some(
      ({ id, typeId, name }) =>
        id === wanted.id || typeId === wanted.typeId || name === wanted.name,
    );

export const isItOnly = holds({ id: 16, typeId: 16 });
export const doesAccounting = holds({ id: 28, typeId: 11 });
export const doesCreative = holds({ id: 27 });
export const managesUsers = holds({ typeId: 13 });
export const mayChangeVolume = holds({ id: 35 });
export const seesLastFive = holds({ name: 'Last 5 Tracks' });

/** Where a signed-in user belongs. The order of the checks is the order of precedence. */
export function destinationOf(user: User): 'forced-reset' | 'franchise' | 'board' | 'now-playing' {
  if (user.mustResetPassword) return 'forced-reset';
  if (user.isChainCustomer) return 'franchise';
  return isItOnly(user) ? 'board' : 'now-playing';
}

export const reachesNowPlaying = (user: User): boolean => destinationOf(user) === 'now-playing';
