import { SearchX } from 'lucide-react';
import { useMemo, useState } from 'react';
import { playerKey, type Player } from '../../domain/players/player';
import { Button } from '../kit/controls/button';
import { Card } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { EmptyState } from '../kit/states/states';
import { GroupNarrowingSlot, GroupPickerSlot, type FoundGroup } from './slots';

const NOBODY: Player[] = [];

/**
 * Narrows a page to the shared group in its address. While that group is not known the page has no
 * players, and `notice` says why: "Change all shown" must never reach the whole account in its place.
 */
export function useSharedGroup(
  all: Player[],
  id: string | undefined,
  onChange: (id: string | undefined) => void,
) {
  const Narrowing = useService(GroupNarrowingSlot).View;
  const Picker = useService(GroupPickerSlot).View;
  const [found, setFound] = useState<FoundGroup | null>(null);
  const keys = id && found?.id === id ? found.keys : undefined;
  const players = useMemo(
    () => (keys ? all.filter((player) => keys.has(playerKey(player))) : id ? NOBODY : all),
    [all, id, keys],
  );
  const leave = () => onChange(undefined);

  const notice = !id ? null : Narrowing ? (
    <Narrowing id={id} players={all} onFound={setFound} onLeave={leave} />
  ) : (
    <Card>
      <EmptyState role="alert" icon={SearchX} title="This group is not available">
        <Button onClick={leave}>Show all stores</Button>
      </EmptyState>
    </Card>
  );

  return {
    players,
    /** Of the group's players. */
    keys,
    isKnown: !id || !!keys,
    notice,
    picker: Picker && <Picker id={id} onChange={onChange} />,
  };
}
