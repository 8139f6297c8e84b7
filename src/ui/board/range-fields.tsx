import { useState, type ChangeEvent } from 'react';
import { rangeFrom } from '../../domain/playback/stored-range';
import type { VolumeRange } from '../../domain/playback/volume-range';
import { plainDigits } from '../../domain/shared/digits';
import { TextField } from '../kit/controls/field';
import styles from './filters.module.css';

interface Props {
  initial: VolumeRange;
  /** Null while what is typed is no range. */
  onChange: (range: VolumeRange | null) => void;
}

const PROBLEM = 'Enter whole numbers from 0 to 100, the lower one first';

export function RangeFields({ initial, onChange }: Props) {
  const [typed, setTyped] = useState({ min: String(initial.min), max: String(initial.max) });
  const rangeIn = ({ min, max }: typeof typed) =>
    rangeFrom(plainDigits(`${min}-${max}`).replace(/[\s%]/g, ''));

  function field(end: keyof VolumeRange) {
    function change({ target }: ChangeEvent<HTMLInputElement>) {
      const next = { ...typed, [end]: target.value };
      setTyped(next);
      onChange(rangeIn(next));
    }
    return {
      inputMode: 'numeric',
      autoComplete: 'off',
      value: typed[end],
      onChange: change,
    } as const;
  }

  return (
    <div className={styles.range}>
      <TextField label="Lowest, %" {...field('min')} />
      <TextField label="Highest, %" {...field('max')} />
      {!rangeIn(typed) && <p role="alert">{PROBLEM}</p>}
    </div>
  );
}
