import { useCallback } from 'react';
import { valueOf } from '../../domain/shared/remote';
import { SharedGroups } from '../../services/schedules/shared-groups';
import { Button } from '../kit/controls/button';
import { SelectField } from '../kit/controls/field';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { Notice } from '../kit/states/notice';
import styles from './history.module.css';

export function useGroups() {
  const groups = useService(SharedGroups);
  return useLoad(useCallback(() => groups.all(), [groups]));
}

export type Groups = ReturnType<typeof useGroups>;

interface Props {
  groups: Groups;
  /** A group's id, or empty. */
  value: string;
  /** What to call the value where `groups` lack it. */
  name?: string;
  label?: string;
  /** What to call the empty value. */
  none?: string;
  hint?: string;
  disabled?: boolean;
  onChange: (group: string) => void;
}

/** Nothing, for a user who has no shared group. */
export function GroupSelect({
  groups: { remote, onRetry },
  value,
  name = 'A group that has gone',
  label = 'Shared group',
  none = 'All stores',
  onChange,
  ...rest
}: Props) {
  const offered = valueOf(remote)?.filter(({ players }) => players.length) ?? [];
  return (
    <>
      {(offered.length > 0 || value) && (
        <SelectField
          {...rest}
          label={label}
          className={styles.group}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        >
          <option value="">{none}</option>
          {value && !offered.some(({ id }) => id === value) && (
            <option value={value}>{name}</option>
          )}
          {offered.map((group) => (
            <option key={group.id} value={group.id}>
              {group.name}
            </option>
          ))}
        </SelectField>
      )}
      {remote.status === 'failed' && (
        <Notice
          tone="warning"
          title="Your shared groups could not be loaded"
          className={styles.wide}
        >
          <Button onClick={onRetry}>Load the groups again</Button>
        </Notice>
      )}
    </>
  );
}

export const GroupGone = ({ then }: { then: string }) => (
  <Notice tone="warning" title="The group has gone">
    <p>{`It has been deleted, or has none of your stores left. ${then}`}</p>
  </Notice>
);
