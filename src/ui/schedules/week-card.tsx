import { useMemo, useState } from 'react';
import { Link } from 'react-router-dom';
import { playerKey, type Player } from '../../domain/players/player';
import { storeNameOf } from '../../domain/players/room-name';
import type { RoomFacts } from '../../domain/schedules/occurrences';
import { storesAmong } from '../../domain/schedules/plan-coverage';
import { piecesIn, piecesText, type PlanFields } from '../../domain/schedules/plan-form';
import { templatesFor, usualHours, type Piece } from '../../domain/schedules/week';
import { pathTo } from '../../domain/shared/paths';
import { Card, Muted } from '../kit/controls/layout';
import type { Fields } from '../kit/form/use-form';
import { Notice } from '../kit/states/notice';
import styles from './editor.module.css';
import { SectionHeading } from './section-heading';
import { OutageNote, type SoundContext } from './sound-fields';
import { StoreSelect } from './store-select';
import { TemplateButton } from './template-button';
import { WeekGrid } from './week-grid';

interface Props {
  form: Fields<PlanFields>;
  context: SoundContext;
  /** Those whose stores it can be drawn for. */
  players: Player[];
  factsOf: (player: Player) => RoomFacts;
  /** Which time zones its times are in. */
  clocks: string;
}

/** A schedule's blocks, over the hours of one store. */
export function WeekCard({ form, context, players, factsOf, clocks }: Props) {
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
      <SectionHeading
        title="The week"
        about="A block sets the mix or the volume for part of a day. Start from a template, or add your own with +. Outside the blocks, the room plays its Daily Playlists."
      />
      <div role="group" aria-label="Templates" className={styles.templates}>
        {Object.entries(templatesFor(context.mixes)).map(([name, blocks]) => (
          <TemplateButton
            key={name}
            name={name}
            blocks={blocks}
            pieces={pieces}
            onChange={setPieces}
          />
        ))}
      </div>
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
          title={`No opening hours are set for ${withHours || stores.length === 1 ? storeNameOf(store) : 'these stores'}`}
        >
          <p>
            Until a store has hours, “When closed” and blocks that follow opening or closing do
            nothing there.
          </p>
          <p>
            <Link to={`${pathTo('schedules')}?tab=zones`}>Set store hours</Link>
          </p>
        </Notice>
      )}
      <Muted className={styles.note}>{clocks}</Muted>
      <WeekGrid pieces={pieces} hours={hours} context={context} onChange={setPieces} />
      {pieces.some(({ volume, muted }) => volume ?? muted) && <OutageNote />}
    </Card>
  );
}
