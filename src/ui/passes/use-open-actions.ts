import { actionsOpenTo, PASS_ACTIONS, type PassAction } from '../../domain/passes/pass';
import { isKey } from '../../domain/passes/pass-wording';
import type { Player } from '../../domain/players/player';
import { placeKeyOf } from '../../domain/schedules/planner';
import { Account } from '../../services/account/account';
import { useService } from '../kit/hooks/services';

/** What this user may give to a pass. */
export function useOpenActions(): PassAction[] {
  const user = useService(Account).current();
  return user ? actionsOpenTo(user, PASS_ACTIONS) : [];
}

/** A user who can steer, and has several stores. */
export const useMayMakeForEachStore = (players: Player[]): boolean =>
  !isKey({ may: useOpenActions() }) && new Set(players.map(placeKeyOf)).size > 1;
