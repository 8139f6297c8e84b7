import type { User } from '../account/user';
import type { Player } from '../players/player';

export interface Zone {
  id: string;
  name: string;
}

export interface Location {
  id: string;
  name: string;
  zones: Zone[];
}

/** A demo sign-up's status, by the step that it has reached. */
export const SignupStatus = { details: 12, soundSystem: 13, decision: 14 } as const;

/** The status of each location whose sign-up is unfinished, as the user or any player tells it. */
export function unfinishedSignups(user: User | null, players: Player[]): Map<string, number> {
  const unfinished: number[] = Object.values(SignupStatus);
  const told = [
    ...(user?.signupZones ?? []),
    ...players.map(({ locationId, demoSignupStatusId }) => ({
      locationId,
      statusId: demoSignupStatusId,
    })),
  ];
  return new Map(
    told.flatMap(({ locationId, statusId }) =>
      locationId && statusId && unfinished.includes(statusId) ? [[locationId, statusId]] : [],
    ),
  );
}
