import { DAY_NAMES } from '../../domain/schedules/wording';
import { Choice, ChoiceGroup } from '../kit/controls/field';
import styles from './editor.module.css';

export function DayChoices(props: {
  legend: string;
  days: number[];
  except?: number;
  error?: string;
  onChange: (days: number[]) => void;
}) {
  const { legend, days, except, error, onChange } = props;
  return (
    <ChoiceGroup legend={legend}>
      <div className={styles.days} data-faulty={error} tabIndex={-1}>
        {DAY_NAMES.map((name, index) => {
          const day = index + 1;
          return (
            day !== except && (
              <Choice
                key={day}
                type="checkbox"
                label={name}
                checked={days.includes(day)}
                onChange={({ target }) =>
                  onChange(target.checked ? [...days, day] : days.filter((other) => other !== day))
                }
              />
            )
          );
        })}
        {error && <p className={styles.error}>{error}</p>}
      </div>
    </ChoiceGroup>
  );
}
