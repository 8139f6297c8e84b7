import { ListPlus, Plus } from 'lucide-react';
import { useMemo, useState } from 'react';
import { playerKey, type Player } from '../../domain/players/player';
import {
  storeIndexOf,
  storesIn,
  WHOLE_STORES,
  type GroupStore,
} from '../../domain/schedules/group-stores';
import { counted, formatNumber } from '../../domain/shared/text';
import { ImportListSlot } from '../board/slots';
import { Button } from '../kit/controls/button';
import { Muted, Row } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { GroupStoreList } from './group-store-list';
import styles from './groups.module.css';
import { PlayerChooser } from './player-chooser';

interface Props {
  id: string;
  error: string | undefined;
  /** The group's players. */
  keys: string[];
  /** All of the account's. */
  players: Player[];
  onChange: (stores: GroupStore[], areIn: boolean) => void;
}

/** A shared group's stores. Choosing any room of a store adds or removes all of it. */
export function GroupStoresField({ id, error, keys, players, onChange }: Props) {
  const ImportList = useService(ImportListSlot).View;
  const [dialog, setDialog] = useState<'add' | 'remove' | 'import' | null>(null);
  const index = storeIndexOf(players);
  const { stores, inside, outside, unknown } = useMemo(() => {
    const stores = storesIn(keys, index);
    const inside = stores.flatMap(({ rooms }) => rooms);
    const held = new Set(inside);
    const outside = players.filter((player) => !held.has(player));
    return { stores, inside, outside, unknown: keys.filter((key) => !index.has(key)).length };
  }, [keys, players, index]);
  const close = () => setDialog(null);
  const putting = (areIn: boolean) => (chosen: Player[]) =>
    onChange(storesIn(chosen.map(playerKey), index), areIn);

  return (
    <div
      id={id}
      role="group"
      aria-label="Stores"
      tabIndex={-1}
      data-faulty={error}
      className={styles.field}
    >
      <strong role="status">{`Stores: ${formatNumber(stores.length)}`}</strong>
      <Muted>{WHOLE_STORES}</Muted>
      {error && <p className={styles.error}>{error}</p>}
      <Row>
        <Button
          icon={Plus}
          aria-haspopup="dialog"
          aria-disabled={!outside.length || undefined}
          onClick={() => outside.length && setDialog('add')}
        >
          Add stores
        </Button>
        <Button icon={ListPlus} aria-haspopup="dialog" onClick={() => setDialog('import')}>
          Import list
        </Button>
        {stores.length > 1 && (
          <Button variant="link" aria-haspopup="dialog" onClick={() => setDialog('remove')}>
            Remove stores
          </Button>
        )}
      </Row>
      <GroupStoreList stores={stores} onRemove={(store) => onChange([store], false)} />
      {unknown > 0 && (
        <Muted>{`The group also has ${counted(unknown, 'room')} that this page has not loaded yet. Saving does not remove any.`}</Muted>
      )}
      {dialog === 'import' && <ImportList onSelect={putting(true)} onClose={close} />}
      {dialog === 'add' && (
        <PlayerChooser
          verb="Add"
          unit="store"
          players={outside}
          onChoose={putting(true)}
          onClose={close}
        />
      )}
      {dialog === 'remove' && (
        <PlayerChooser
          verb="Remove"
          unit="store"
          players={inside}
          onChoose={putting(false)}
          onClose={close}
        />
      )}
    </div>
  );
}
