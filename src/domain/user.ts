import type { Player } from './player';

const SIGNUP_UNFINISHED_STATUSES: (number | null)[] = [12, 13, 14];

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

export const reachesNowPlaying = (user: User): boolean =>
  !user.mustResetPassword && !user.isChainCustomer && !isItOnly(user);

/** The locations whose demo sign-up is unfinished. */
export const signingUpLocationIds = (user: User | null, players: Player[]): string[] =>
  [
    ...(user?.signupZones ?? []),
    ...players.map(({ locationId, demoSignupStatusId }) => ({
      locationId,
      statusId: demoSignupStatusId,
    })),
  ].flatMap(({ locationId, statusId }) =>
    locationId && SIGNUP_UNFINISHED_STATUSES.includes(statusId) ? locationId : [],
  );
