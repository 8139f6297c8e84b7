import type { Player } from '../../domain/players/player';
import type { Query } from '../kit/hooks/use-query';

/** What each tab of the History page is given. */
export interface TabProps {
  players: Player[];
  query: Query;
  /** Changes these parts of the address. */
  onChange: (changes: Query) => void;
}
