import { useMemo, useState } from 'react';
import { Link } from 'react-router-dom';
import { playerKey, type Player } from '../../domain/players/player';
import { storeNameOf } from '../../domain/players/room-name';
import type { RoomFacts } from '../../domain/schedules/occurrences';
import { storesAmong } from '../../domain/schedules/plan-coverage';
import { piecesIn, piecesText, type PlanFields } from '../../domain/schedules/plan-form';
import { piecesOf, templatesFor, usualHours, type Piece } from '../../domain/schedules/week';
import { pathTo } from '../../domain/shared/paths';
import { Button } from '../kit/controls/button';
import { Card, Muted, Row } from '../kit/controls/layout';
import type { Fields } from '../kit/form/use-form';
import { Notice } from '../kit/states/notice';
import styles from './editor.module.css';
import type { SoundContext } from './sound-fields';
import { StoreSelect } from './store-select';
import { WeekGrid } from './week-grid';

interface Props {
  form: Fields<PlanFields>;
  context: SoundContext;
  /** Those whose stores it can be drawn for. */
  players: Player[];
  factsOf: (player: Player) => RoomFacts;
}

/** A schedule's blocks, over the hours of one store. */
export function WeekCard({ form, context, players, factsOf }: Props) {
  const pieces = piecesIn(form.values.pieces);
  const setPieces = (next: Piece[]) => form.change({ pieces: piecesText(next) });
  const stores = useMemo(() => storesAmong(players), [players]);
  const [chosen, setChosen] = useState('');
  const withHours = stores.find((one) => factsOf(one).hours?.week.length);
  const store = stores.find((one) => playerKey(one) === chosen) ?? withHours ?? stores[0];
  const hours = usualHours(store && factsOf(store).hours);
  const usesHours = !!form.values.closed || pieces.some(({ tied }) => tied);

  return (
    <Card aria-label="Week">
      <Row>
        <span>Add from a template:</span>
        {Object.entries(templatesFor(context.mixes)).map(([name, blocks]) => (
          <Button key={name} onClick={() => setPieces([...pieces, ...piecesOf(blocks)])}>
            {name}
          </Button>
        ))}
      </Row>
      {store && withHours && (
        <div className={styles.store}>
          <StoreSelect
            label="Show the hours of"
            players={stores}
            nameOf={storeNameOf}
            value={playerKey(store)}
            onChange={setChosen}
          />
        </div>
      )}
      {store && usesHours && !hours.week.length && (
        <Notice
          tone="warning"
          title={`No hours are set for ${withHours || stores.length === 1 ? storeNameOf(store) : 'these stores'}`}
        >
          <p>
            Without hours, a store never counts as closed, and gets no block that is tied to opening
            or closing.
          </p>
          <p>
            <Link to={`${pathTo('schedules')}?tab=zones`}>Set store hours</Link>
          </p>
        </Notice>
      )}
      <WeekGrid pieces={pieces} hours={hours} context={context} onChange={setPieces} />
      {pieces.some(({ volume, muted }) => volume ?? muted) && (
        <Muted className={styles.note}>
          If Autopilot stops during a block, its volume or mute stays as it is.
        </Muted>
      )}
    </Card>
  );
}
