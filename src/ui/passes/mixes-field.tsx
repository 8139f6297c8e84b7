import { useState } from 'react';
import { mixesOnOffer } from '../../domain/board/bulk-plan';
import { DAILY } from '../../domain/playback/mix';
import { playerKey, type Player } from '../../domain/players/player';
import { keysIn } from '../../domain/schedules/plan-form';
import { causeOf } from '../../domain/shared/failure';
import { counted, formatNumber } from '../../domain/shared/text';
import { Button } from '../kit/controls/button';
import { Choice } from '../kit/controls/field';
import { Muted } from '../kit/controls/layout';
import type { Fields } from '../kit/form/use-form';
import { Notice } from '../kit/states/notice';
import { useZoneMixes } from '../schedules/use-zone-mixes';
import styles from './form.module.css';
import { TickGroup, ticksOf } from './ticks';

/** Each room's mixes are a call to the API, so a chain's are read only when asked for. */
const SAMPLED_ROOMS = 12;

interface Props {
  form: Fields<{ mixes: string }>;
  rooms: Player[];
}

export function MixesField({ form, rooms }: Props) {
  const [isSampled, setIsSampled] = useState(true);
  const [attempt, setAttempt] = useState(0);
  const read = isSampled ? rooms.slice(0, SAMPLED_ROOMS) : rooms;
  return (
    <TickGroup field={form.field('mixes')}>
      <Mixes
        key={[attempt, ...read.map(playerKey)].join()}
        form={form}
        rooms={read}
        onRetry={() => setAttempt(attempt + 1)}
      />
      {read.length < rooms.length && (
        <div>
          <Muted>{`These are from the first ${SAMPLED_ROOMS} rooms. A room can play only the mixes that it has.`}</Muted>
          <Button variant="link" onClick={() => setIsSampled(false)}>
            {`Look in all ${counted(rooms.length, 'room')}`}
          </Button>
        </div>
      )}
    </TickGroup>
  );
}

function Mixes({ form, rooms, onRetry }: Props & { onRetry: () => void }) {
  // Each poll brings new players, which is no reason to read the same zones again.
  const progress = useZoneMixes(useState(rooms)[0]);
  const [wereTicked] = useState(() => keysIn(form.values.mixes));
  const offered = mixesOnOffer(progress?.mixesByZone ?? new Map()).map(({ name }) => name.trim());
  const tick = ticksOf(form, 'mixes');
  return (
    <>
      <div className={styles.ticks}>
        {[...new Set([DAILY.name, ...offered, ...wereTicked])].filter(Boolean).map((name) => (
          <Choice key={name} label={name} {...tick(name)} />
        ))}
      </div>
      {progress && progress.done < progress.total && (
        <Muted role="status">{`Reading the mixes: ${formatNumber(progress.done)} of ${counted(progress.total, 'room')}`}</Muted>
      )}
      {progress?.failure && (
        <Notice tone="warning" title="Some rooms’ mixes could not be read">
          <p>{causeOf(progress.failure)}</p>
          <Button variant="link" onClick={onRetry}>
            Try again
          </Button>
        </Notice>
      )}
    </>
  );
}
