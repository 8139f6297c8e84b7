import { useState } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { useUpdateHold } from '../kit/hooks/use-update-hold';

const NONE = { keys: new Set<string>() as ReadonlySet<string>, isNarrowed: false };

/**
 * The ticked players, by `playerKey`, and whether the board shows them alone. They outlast a search,
 * but not a link or a group: those name other players, and a change would go to the earlier ones.
 */
export function useSelection(group: string | undefined, sharedGroup: string | undefined) {
  const [selection, setSelection] = useState(NONE);
  const { key } = useLocation();
  const isByLink = useNavigationType() !== NavigationType.Replace;
  const [seen, setSeen] = useState({ key, group, sharedGroup });
  if (key !== seen.key || group !== seen.group || sharedGroup !== seen.sharedGroup) {
    setSeen({ key, group, sharedGroup });
    const isOtherGroup =
      (group && group !== seen.group) || (sharedGroup && sharedGroup !== seen.sharedGroup);
    if ((isByLink && key !== seen.key) || isOtherGroup) setSelection(NONE);
  }

  useUpdateHold(selection.keys.size > 0);

  return {
    ...selection,
    select: (keys: ReadonlySet<string>, isNarrowed = selection.isNarrowed) =>
      setSelection({ keys, isNarrowed: isNarrowed && keys.size > 0 }),
    widen: () => setSelection({ ...selection, isNarrowed: false }),
  };
}
