import { Plus } from 'lucide-react';
import { useState } from 'react';
import { playerKey, type Player } from '../../domain/players/player';
import type { Room } from '../../domain/rooms/rooms';
import { keysIn } from '../../domain/schedules/plan-form';
import { formatNumber } from '../../domain/shared/text';
import { Button } from '../kit/controls/button';
import { Choice } from '../kit/controls/field';
import { Row } from '../kit/controls/layout';
import type { Fields } from '../kit/form/use-form';
import { useFirstOf } from '../kit/hooks/use-first-of';
import { listedOf } from '../schedules/plan-parts';
import { PlayerChooser } from '../schedules/player-chooser';
import styles from './form.module.css';
import { TickGroup, ticksOf } from './ticks';

interface Props {
  form: Fields<{ players: string }>;
  /** Of the store that the pass is for. */
  rooms: Room[];
  players: Player[];
}

/** A store's rooms to tick, and any of other stores that have been added. */
export function RoomsField({ form, rooms, players }: Props) {
  const [isAdding, setIsAdding] = useState(false);
  const keys = keysIn(form.values.players);
  // One that is unticked by mistake stays to be ticked again.
  const [added, setAdded] = useState(keys);
  const here = new Set(rooms.map(({ player }) => playerKey(player)));
  const elsewhere = players.filter((player) => !here.has(playerKey(player)));
  const others = listedOf(added, elsewhere).map((player) => ({ name: player.title, player }));
  const { shown, showMore } = useFirstOf([...rooms, ...others], '');
  const tick = ticksOf(form, 'players');

  function add(more: Player[]) {
    setAdded([...added, ...more.map(playerKey)]);
    form.change({ players: [...new Set([...keys, ...more.map(playerKey)])].join('\n') });
  }

  return (
    <TickGroup field={form.field('players')}>
      <div className={styles.ticks}>
        {shown.map(({ name, player }) => (
          <Choice key={playerKey(player)} label={name} {...tick(playerKey(player))} />
        ))}
      </div>
      <Row>
        {showMore && (
          <Button variant="link" onClick={showMore}>
            {`Show more (${formatNumber(keys.length)} ticked in all)`}
          </Button>
        )}
        {elsewhere.length > 0 && (
          <Button
            variant="link"
            icon={Plus}
            aria-haspopup="dialog"
            onClick={() => setIsAdding(true)}
          >
            Add rooms of other stores
          </Button>
        )}
      </Row>
      {isAdding && (
        <PlayerChooser
          verb="Add"
          unit="store"
          players={elsewhere}
          onChoose={add}
          onClose={() => setIsAdding(false)}
        />
      )}
    </TickGroup>
  );
}
