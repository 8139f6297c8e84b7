import { useNavigate } from 'react-router-dom';
import { actionsIn, passIn, type PassFields } from '../../domain/passes/pass-form';
import { isKey } from '../../domain/passes/pass-wording';
import { playerKey, type Player } from '../../domain/players/player';
import { newPassPath } from '../../domain/players/room-paths';
import { locationNameOf, type Room } from '../../domain/rooms/rooms';
import { keysIn } from '../../domain/schedules/plan-form';
import { Row } from '../kit/controls/layout';
import { LocationChoice } from '../rooms/location-choice';
import { NoRooms } from '../rooms/no-rooms';
import { usePlace } from '../rooms/use-place';
import { listedOf } from '../schedules/plan-parts';
import styles from './form.module.css';
import { PassFormView } from './pass-form-view';
import { RoomsField } from './rooms-field';
import { useOpenActions } from './use-open-actions';
import { usePassForm } from './use-pass-form';

export function OnePassForm({ players }: { players: Player[] }) {
  const { locationId, rooms } = usePlace(players);
  const [[first], navigate] = [rooms, useNavigate()];
  return (
    <>
      <div role="group" aria-label="Store">
        <p aria-hidden className={styles.caption}>
          Store
        </p>
        <Row>
          <LocationChoice
            players={players}
            name={first ? locationNameOf(first.player) : null}
            onChoose={(id) => void navigate(newPassPath(id))}
          />
        </Row>
      </div>
      {first ? (
        <Form key={locationId} name={`pass.${locationId}`} rooms={rooms} players={players} />
      ) : (
        <NoRooms isRoom={false} />
      )}
    </>
  );
}

function Form({ name, rooms, players }: { name: string; rooms: Room[]; players: Player[] }) {
  const open = useOpenActions();
  // A draft may name a room that has left the account since.
  const chosenIn = (values: PassFields) => listedOf(keysIn(values.players), players);
  const form = usePassForm({
    name,
    open,
    players: rooms.map(({ player }) => playerKey(player)),
    roomRules: (values) => ({
      players: {
        label: 'Rooms',
        limit: Infinity,
        problem: chosenIn(values).length ? null : 'Tick at least one room',
      },
    }),
    passesIn: (values) => [passIn(values, open, chosenIn(values).map(playerKey))],
  });
  const may = actionsIn(form.values, open);
  return (
    <PassFormView
      form={form}
      open={open}
      rooms={chosenIn(form.values)}
      nameHint="Who is it for? This name is on the card, and in History."
      submit={may.length && isKey({ may }) ? 'Make key' : 'Make pass'}
    >
      <RoomsField form={form} rooms={rooms} players={players} />
    </PassFormView>
  );
}
