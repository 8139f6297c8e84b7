import { Plus } from 'lucide-react';
import { useState } from 'react';
import { DAILY } from '../../domain/playback/mix';
import { asVolumeRange } from '../../domain/playback/stored-range';
import { rangeLabel, type VolumeRange } from '../../domain/playback/volume-range';
import type { RoomName } from '../../domain/schedules/plan-coverage';
import {
  rangeIn,
  roomSoundIn,
  type RangeFields,
  type RoomSoundFields,
  type StoresText,
} from '../../domain/schedules/sound-form';
import { Button } from '../kit/controls/button';
import { SelectField, TextField } from '../kit/controls/field';
import { Muted } from '../kit/controls/layout';
import type { Fields } from '../kit/form/use-form';
import styles from './editor.module.css';

/** What the fields of a sound need to know of their plan and the account. */
export interface SoundContext {
  mixes: string[];
  rooms: RoomName[];
  stores: StoresText;
  /** One that holds there beside their own. */
  range?: VolumeRange;
}

function outsideHint(fields: RoomSoundFields, outer?: VolumeRange): string | undefined {
  const { volume } = roomSoundIn(fields);
  if (!volume || volume > 100) return undefined;
  const range = [outer, rangeIn(fields)]
    .map(asVolumeRange)
    .find((one) => one && (volume < one.min || volume > one.max));
  return range
    ? `Outside the range of ${rangeLabel(range)}, so it plays at ${volume < range.min ? range.min : range.max}%`
    : undefined;
}

const PERCENT = { inputMode: 'numeric', autoComplete: 'off' } as const;

export function SoundInputs(props: {
  form: Fields<RoomSoundFields>;
  context: SoundContext;
  muteHint?: string | false;
}) {
  const { form, context, muteHint } = props;
  const { mix, min, max } = form.values;
  const [range, setRange] = useState<'hidden' | 'filled' | 'added'>(
    min || max ? 'filled' : 'hidden',
  );
  return (
    <>
      <div className={styles.fields}>
        <SelectField {...form.field('mix')}>
          <option value="">Leave as it is</option>
          {[...new Set([...context.mixes, DAILY.name, mix].filter(Boolean))].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </SelectField>
        <TextField
          {...form.field('volume')}
          {...PERCENT}
          placeholder="Leave as it is"
          hint={outsideHint(form.values, context.range)}
        />
        <SelectField {...form.field('muted')} hint={muteHint}>
          <option value="">Leave as it is</option>
          <option value="true">Muted</option>
          <option value="false">Unmuted</option>
        </SelectField>
      </div>
      {range !== 'hidden' || min || max ? (
        <RangeInputs form={form} takesFocus={range === 'added'} />
      ) : (
        <div>
          <Button variant="link" icon={Plus} onClick={() => setRange('added')}>
            Add a volume range
          </Button>
        </div>
      )}
    </>
  );
}

export const OutageNote = () => (
  <Muted className={styles.note}>
    Autopilot, the service that runs your plans, makes these changes for you. If it is ever down,
    the volume or mute stays as it is until it is back. A mix ends by itself.
  </Muted>
);

export const RangeInputs = (props: { form: Fields<RangeFields>; takesFocus?: boolean }) => (
  <div className={styles.fields}>
    <TextField
      {...props.form.field('min')}
      {...PERCENT}
      placeholder="No limit"
      autoFocus={props.takesFocus}
    />
    <TextField {...props.form.field('max')} {...PERCENT} placeholder="No limit" />
  </div>
);
