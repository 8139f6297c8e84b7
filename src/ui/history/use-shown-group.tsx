import { valueOf } from '../../domain/shared/remote';
import { GroupGone, GroupSelect, useGroups } from './group-select';
import type { TabProps } from './tab-props';

/** The shared group in a tab's address. One that has gone gives way to all stores, with a notice. */
export function useShownGroup({
  query: { sharedGroup = '' },
  onChange,
}: Omit<TabProps, 'players'>) {
  const groups = useGroups();
  const all = valueOf(groups.remote);
  const found = all?.find(({ id, players }) => id === sharedGroup && players.length);
  const isGone = !!sharedGroup && !!all && !found;
  const id = sharedGroup && !isGone ? sharedGroup : undefined;
  return {
    id,
    name: found?.name,
    /** It may yet turn out to have gone, so a refusal of it is not shown. */
    isUnsure: !!sharedGroup && groups.remote.status === 'loading',
    picker: (
      <GroupSelect
        groups={groups}
        value={sharedGroup}
        name={isGone ? undefined : 'The chosen group'}
        onChange={(chosen) => onChange({ sharedGroup: chosen })}
      />
    ),
    notice: isGone && <GroupGone then="This shows all your stores." />,
  };
}
