import { clockLabel, hourLabel } from '../../domain/shared/wall-labels';
import styles from './history.module.css';

const HOURS = Array.from({ length: 24 }, (_, hour) => String(hour).padStart(2, '0'));
const TENS = ['00', '10', '20', '30', '40', '50'];

/** A time of day in two taps: its hour, and then its ten minutes. `time` is as `19:40`, or empty. */
export function TimeChoice({ time, onChange }: { time: string; onChange: (time: string) => void }) {
  const hour = time.slice(0, 2);
  const choice = (value: string, label: string, isChosen: boolean) => (
    <button key={label} type="button" aria-pressed={isChosen} onClick={() => onChange(value)}>
      {label}
    </button>
  );
  return (
    <div role="group" aria-label="Around what time?" className={styles.times}>
      <strong aria-hidden>Around what time?</strong>
      <div>
        {HOURS.map((one) =>
          choice(one === hour ? '' : `${one}:00`, hourLabel(Number(one)), one === hour),
        )}
      </div>
      {hour && (
        <div className={styles.tens}>
          {TENS.map((ten) => `${hour}:${ten}`).map((one) =>
            choice(one, clockLabel(one), one === time),
          )}
        </div>
      )}
    </div>
  );
}
