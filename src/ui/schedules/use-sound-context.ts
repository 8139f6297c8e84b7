import { useMemo, useState } from 'react';
import { mixesOnOffer } from '../../domain/board/bulk-plan';
import { playerKey, type Player } from '../../domain/players/player';
import { roomNamesAmong, storeNamesOf } from '../../domain/schedules/plan-coverage';
import { keysIn } from '../../domain/schedules/plan-form';
import { namesText } from '../../domain/shared/text';
import { listedOf } from './plan-parts';
import type { SoundContext } from './sound-fields';
import { useZoneMixes } from './use-zone-mixes';

/** The choice of mixes comes from this many zones. The preview then checks them all. */
const SAMPLED_ZONES = 10;

export function useSoundContext(players: Player[], covered: Player[]): SoundContext {
  // Each poll brings new players, which is no reason to read the same zones again.
  const [listed] = useState(players);
  const keys = (covered.length ? covered : listed)
    .slice(0, SAMPLED_ZONES)
    .map(playerKey)
    .join('\n');
  const progress = useZoneMixes(useMemo(() => listedOf(keysIn(keys), listed), [keys, listed]));
  return {
    mixes: mixesOnOffer(progress?.mixesByZone ?? new Map()).map(({ name }) => name),
    rooms: useMemo(() => roomNamesAmong(players), [players]),
    stores: () => namesText(storeNamesOf(covered)),
  };
}
