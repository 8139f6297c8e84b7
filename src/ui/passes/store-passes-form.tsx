import { passForEach } from '../../domain/passes/pass-form';
import type { Player } from '../../domain/players/player';
import { storeIndexOf, storesIn } from '../../domain/schedules/group-stores';
import { valueOf } from '../../domain/shared/remote';
import { counted, namesText } from '../../domain/shared/text';
import { GroupSelect, useGroups } from '../history/group-select';
import { Muted } from '../kit/controls/layout';
import styles from './form.module.css';
import { PassFormView } from './pass-form-view';
import { useOpenActions } from './use-open-actions';
import { usePassForm } from './use-pass-form';

/** One pass for each store of a shared group, or of the account. */
export function StorePassesForm({ players }: { players: Player[] }) {
  const open = useOpenActions().filter((action) => action !== 'read');
  const groups = useGroups();
  const all = valueOf(groups.remote);

  function storesOf(id: string) {
    const index = storeIndexOf(players);
    const keys = id ? all?.find((group) => group.id === id)?.players : [...index.keys()];
    return storesIn(keys ?? [], index);
  }

  const form = usePassForm({
    name: 'pass-for-each-store',
    open,
    players: [],
    roomRules: ({ group }) => ({
      group: {
        label: 'Stores',
        problem: storesOf(group).length
          ? null
          : all
            ? 'That group has gone, or has none of your stores. Choose another'
            : 'That group has not been loaded yet',
      },
    }),
    passesIn: (values) => passForEach(values, open, storesOf(values.group)),
  });
  const stores = storesOf(form.values.group);
  const { id, error } = form.field('group');
  return (
    <PassFormView
      form={form}
      open={open}
      rooms={stores.flatMap(({ rooms }) => rooms)}
      nameHint="Each store’s name is added to it."
      submit={`Make ${counted(stores.length, 'pass')}`}
    >
      <div id={id} tabIndex={-1} data-faulty={error} className={styles.group}>
        <GroupSelect
          groups={groups}
          label="Stores"
          value={form.values.group}
          name={all ? undefined : 'The chosen group'}
          onChange={(group) => form.change({ group })}
        />
        {error && <p className={styles.error}>{error}</p>}
        {stores.length > 0 && (
          <Muted dir="auto">{`${counted(stores.length, 'store')}, each with all of its rooms: ${namesText(
            stores.map(({ name }) => name),
            5,
          )}`}</Muted>
        )}
      </div>
    </PassFormView>
  );
}
