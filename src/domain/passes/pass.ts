import { isItOnly, mayChangeVolume, type User } from '../account/user';

export const PASS_ACTIONS = ['volume', 'mute', 'skip', 'mix', 'read'] as const;
export type PassAction = (typeof PASS_ACTIONS)[number];

export const PASS_LIMITS = {
  passes: 5000,
  mixes: 50,
  muteMinutes: 60,
  mixMinutes: 240,
  skipsAnHour: 10,
};

/** Every token starts with this, so that none is ever taken for a user's and sent to the API. */
export const PASS_PREFIX = 'rtp_';

/** Those of these actions that a user may take, and so may give to a pass. */
export const actionsOpenTo = (user: User, actions: readonly PassAction[]): PassAction[] =>
  actions.filter(
    (action) =>
      action === 'read' ||
      (!isItOnly(user) && (mayChangeVolume(user) || action === 'skip' || action === 'mix')),
  );
