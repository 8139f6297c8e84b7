import { useMemo, useState } from 'react';
import type { User } from '../../domain/account/user';
import type { BulkAction } from '../../domain/board/bulk-plan';
import type { Player } from '../../domain/players/player';
import { SelectField } from '../kit/controls/field';
import { Stack } from '../kit/controls/layout';
import { Slider } from '../kit/media/slider';
import { BulkMixChoice, type MixChoice } from './bulk-mix-choice';
import { BulkPreview } from './bulk-preview';
import styles from './bulk.module.css';

const CHOICES = {
  volume: 'Set the volume',
  mute: 'Mute',
  unmute: 'Unmute',
  mix: 'Switch to a mix',
  daily: 'Return to daily',
};

interface Props {
  user: User;
  targets: Player[];
  /** They are all that the filter shows, and not a selection. */
  isAll: boolean;
}

/** The choice of a change, over its preview. */
export function BulkSetup({ user, targets, isAll }: Props) {
  const [choice, setChoice] = useState<keyof typeof CHOICES>('volume');
  const [percent, setPercent] = useState(60);
  const [mixChoice, setMixChoice] = useState<MixChoice | null>(null);

  const action = useMemo(
    (): BulkAction | undefined =>
      ({
        volume: { kind: 'volume', percent } as const,
        mute: { kind: 'mute', muted: true } as const,
        unmute: { kind: 'mute', muted: false } as const,
        daily: { kind: 'daily' } as const,
        mix: mixChoice?.action,
      })[choice],
    [choice, percent, mixChoice],
  );

  const what = action?.kind === 'mix' ? `Switch to ${action.name}` : CHOICES[choice];
  const title = choice === 'volume' ? `${what} to ${percent}%` : what;

  return (
    <Stack>
      <div className={styles.choices}>
        <SelectField
          label="Action"
          value={choice}
          onChange={({ target }) => setChoice(target.value as keyof typeof CHOICES)}
        >
          {Object.entries(CHOICES).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </SelectField>
        {choice === 'volume' && (
          <div className={styles.volume}>
            <Slider
              label="Volume"
              min={1}
              max={100}
              value={percent}
              aria-valuetext={`${percent}%`}
              onChange={setPercent}
            />
            <span aria-hidden>{`${percent}%`}</span>
          </div>
        )}
        {choice === 'mix' && (
          <BulkMixChoice user={user} targets={targets} onChange={setMixChoice} />
        )}
      </div>
      <BulkPreview
        key={choice}
        title={title}
        action={action}
        targets={targets}
        mixesByZone={mixChoice?.mixesByZone}
        isAll={isAll}
      />
    </Stack>
  );
}
