import type { GroupPickerProps } from '../board/slots';
import { SelectField } from '../kit/controls/field';
import { useSharedGroups } from './use-shared-groups';

/** Absent for an account that has no shared group. */
export function GroupPicker({ id, onChange }: GroupPickerProps) {
  const { groups, failure } = useSharedGroups();
  if (!groups?.length && !id) return null;
  const isListed = !id || groups?.some((group) => group.id === id);
  return (
    <SelectField
      label="Shared group"
      value={id ?? ''}
      onChange={({ target }) => onChange(target.value || undefined)}
    >
      <option value="">All stores</option>
      {!isListed && <option value={id}>{groups || failure ? 'Not available' : 'Loading…'}</option>}
      {groups?.map((group) => (
        <option key={group.id} value={group.id}>
          {group.name}
        </option>
      ))}
    </SelectField>
  );
}
