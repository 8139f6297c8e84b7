import { useEffect, useMemo, useState } from 'react';
import type { User } from '../../domain/account/user';
import { mixesOnOffer, type BulkAction, type MixesByZone } from '../../domain/board/bulk-plan';
import { obstacleTo } from '../../domain/playback/command';
import type { Player } from '../../domain/players/player';
import { causeOf } from '../../domain/shared/failure';
import { counted, formatNumber } from '../../domain/shared/text';
import { ZoneMixes, type ZoneMixesProgress } from '../../services/board/zone-mixes';
import { Button } from '../kit/controls/button';
import { Choice, SelectField } from '../kit/controls/field';
import { Muted } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { Notice } from '../kit/states/notice';
import { PAUSES } from './bulk-results';
import styles from './bulk.module.css';

export interface MixChoice {
  action: BulkAction;
  mixesByZone: MixesByZone;
}

interface Props {
  user: User;
  targets: Player[];
  onChange: (choice: MixChoice | null) => void;
}

export function BulkMixChoice({ user, targets, onChange }: Props) {
  const zoneMixes = useService(ZoneMixes);
  const [progress, setProgress] = useState<ZoneMixesProgress | null>(null);
  const [attempt, setAttempt] = useState(0);
  const [wanted, setWanted] = useState({ name: '', duration: '', shuffle: false });
  useEffect(() => {
    const reachable = targets.filter((player) => !obstacleTo('mix', player, user));
    const subscription = zoneMixes.of(reachable).subscribe(setProgress);
    return () => subscription.unsubscribe();
  }, [zoneMixes, targets, user, attempt]);

  const mixesByZone = progress?.done === progress?.total ? progress?.mixesByZone : undefined;
  const offers = useMemo(() => (mixesByZone ? mixesOnOffer(mixesByZone) : []), [mixesByZone]);
  const offer = offers.find(({ name }) => name === wanted.name) ?? offers[0];
  const duration =
    offer?.durations.find((label) => label === wanted.duration) ?? offer?.durations[0];
  const { shuffle } = wanted;
  useEffect(() => {
    if (offer && duration && mixesByZone)
      onChange({ action: { kind: 'mix', name: offer.name, duration, shuffle }, mixesByZone });
    return () => onChange(null);
  }, [onChange, offer, duration, shuffle, mixesByZone]);

  if (!progress) return null;
  if (!mixesByZone) {
    return (
      <label className={styles.progress}>
        Reading the mixes of each room: <span>{formatNumber(progress.done)}</span> of{' '}
        <span>{formatNumber(progress.total)}</span>
        <progress max={progress.total} value={progress.done} />
        <span role="status">{progress.pause && PAUSES[progress.pause]}</span>
      </label>
    );
  }
  return (
    <>
      {offer ? (
        <>
          <SelectField
            label="Mix"
            value={offer.name}
            onChange={({ target }) => setWanted({ ...wanted, name: target.value })}
          >
            {offers.map(({ name, zoneCount }) => (
              <option key={name} value={name}>{`${name} (${counted(zoneCount, 'room')})`}</option>
            ))}
          </SelectField>
          <SelectField
            label="Duration"
            value={duration}
            onChange={({ target }) => setWanted({ ...wanted, duration: target.value })}
          >
            {offer.durations.map((label) => (
              <option key={label}>{label}</option>
            ))}
          </SelectField>
          <Choice
            type="checkbox"
            label="Shuffle, where allowed"
            checked={shuffle}
            onChange={({ target }) => setWanted({ ...wanted, shuffle: target.checked })}
          />
        </>
      ) : (
        !progress.failure && (
          <Muted>None of these rooms has both a Custom Mix and a player that is online.</Muted>
        )
      )}
      {progress.failure && (
        <Notice
          tone="warning"
          className={styles.wide}
          title={`The mixes of ${counted(progress.total - mixesByZone.size, 'room')} could not be read`}
        >
          <p>{causeOf(progress.failure)}</p>
          <Button variant="link" onClick={() => setAttempt(attempt + 1)}>
            Try again
          </Button>
        </Notice>
      )}
    </>
  );
}
