import { Volume2 } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { rangeLabel, type VolumeRange } from '../../domain/playback/volume-range';
import { pathTo } from '../../domain/shared/paths';
import { WantedRange } from '../../services/overview/wanted-range';
import { useMayOpen } from '../account/use-may-open';
import { RangeFields } from '../board/range-fields';
import { useService } from '../kit/hooks/services';
import { SettingCard } from './setting-card';
import styles from './settings.module.css';

export function RangeCard() {
  const [wanted, mayOpen] = [useService(WantedRange), useMayOpen()];
  const [initial] = useState(() => wanted.read());
  const [saved, setSaved] = useState<VolumeRange | null>(null);

  function change(range: VolumeRange | null) {
    if (!range) return;
    wanted.save(range);
    setSaved(range);
  }

  return (
    <SettingCard
      icon={Volume2}
      title="Default volume range"
      about="How quiet and how loud a room should be, unless a plan gives it a range."
    >
      <RangeFields initial={initial} onChange={change} />
      <p role="status" className={styles.note}>
        {saved
          ? `${rangeLabel(saved)} is saved in this browser.`
          : 'It is saved in this browser as you type.'}
      </p>
      <p>
        <Link to={pathTo('overview')}>Overview</Link> shows you the rooms that are outside this
        range. The range changes no volume by itself, and stops nobody from turning the music up.
      </p>
      {mayOpen('schedules') && (
        <p>
          To have Autopilot keep rooms inside a range, set one in a{' '}
          <Link to={pathTo('schedules')}>schedule</Link>.
        </p>
      )}
    </SettingCard>
  );
}
