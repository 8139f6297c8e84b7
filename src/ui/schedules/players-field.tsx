import { ListPlus, Plus } from 'lucide-react';
import { useState } from 'react';
import { playerKey, type Player } from '../../domain/players/player';
import { keysIn } from '../../domain/schedules/plan-form';
import { counted } from '../../domain/shared/text';
import { ImportListSlot } from '../board/slots';
import { Button } from '../kit/controls/button';
import { Muted, Row } from '../kit/controls/layout';
import type { Fields } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';
import styles from './editor.module.css';
import { listedOf } from './plan-parts';
import { PlayerChooser } from './player-chooser';
import { StoreLinks } from './store-links';

/** A fixed set of players, added from a store, a group, a filter or an imported list. */
export function PlayersField({
  form,
  players,
}: {
  form: Fields<{ players: string }>;
  players: Player[];
}) {
  const ImportList = useService(ImportListSlot).View;
  const [dialog, setDialog] = useState<'add' | 'remove' | 'import' | null>(null);
  const { id, error } = form.field('players');
  const keys = keysIn(form.values.players);
  const chosen = listedOf(keys, players);
  const set = (next: string[]) => form.change({ players: [...new Set(next)].join('\n') });
  const close = () => setDialog(null);
  const add = (more: Player[]) => set([...keys, ...more.map(playerKey)]);

  function remove(fewer: Player[]) {
    const gone = new Set(fewer.map(playerKey));
    set(keys.filter((key) => !gone.has(key)));
  }

  return (
    <div
      id={id}
      role="group"
      aria-label="Rooms"
      tabIndex={-1}
      data-faulty={error}
      className={styles.players}
    >
      <strong role="status">
        {keys.length ? `${counted(keys.length, 'room')} chosen` : 'No rooms chosen yet'}
      </strong>
      {chosen.length > 0 && (
        <Muted>
          <StoreLinks players={chosen} namesRooms />
        </Muted>
      )}
      {error && <p className={styles.error}>{error}</p>}
      <Row>
        <Button icon={Plus} aria-haspopup="dialog" onClick={() => setDialog('add')}>
          Add rooms
        </Button>
        <Button icon={ListPlus} aria-haspopup="dialog" onClick={() => setDialog('import')}>
          Import list
        </Button>
        {keys.length > 0 && (
          <Button variant="link" aria-haspopup="dialog" onClick={() => setDialog('remove')}>
            Remove rooms
          </Button>
        )}
      </Row>
      {dialog === 'import' && <ImportList onSelect={add} onClose={close} />}
      {dialog === 'add' && (
        <PlayerChooser verb="Add" players={players} onChoose={add} onClose={close} />
      )}
      {dialog === 'remove' && (
        <PlayerChooser verb="Remove" players={chosen} onChoose={remove} onClose={close} />
      )}
    </div>
  );
}
