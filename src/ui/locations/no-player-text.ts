import type { FleetState } from '../../services/players/fleet';

/** What stands in for a zone's player, which the list may not have told of yet. */
export const noPlayerText = ({ players, failure }: FleetState): string =>
  players ? 'No player' : failure ? 'Not known' : 'Checking…';
