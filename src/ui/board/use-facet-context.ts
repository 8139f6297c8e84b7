import { useMemo } from 'react';
import { facetContext, type FacetContext } from '../../domain/board/facets';
import type { Player } from '../../domain/players/player';
import { SavedItems } from '../../services/board/saved-items';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { useFleetLimits } from './use-fleet-limits';
import { usePlannedMutes } from './use-planned-mutes';

export function useFacetContext(players: Player[]): FacetContext {
  const groups = useStream(useService(SavedItems).groups$);
  const limits = useFleetLimits();
  const plannedMutes = usePlannedMutes(players);
  return useMemo(
    () => ({ ...facetContext(players, groups), limits, plannedMutes }),
    [players, groups, limits, plannedMutes],
  );
}
