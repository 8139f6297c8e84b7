import { Clock } from 'lucide-react';
import { useState } from 'react';
import { of } from 'rxjs';
import {
  hoursFields,
  hoursOf,
  hoursRules,
  type HoursFields,
} from '../../domain/history/alert-form';
import { hoursText, type Hours } from '../../domain/history/hours';
import { explainWrite } from '../../domain/shared/explanation';
import { Button } from '../kit/controls/button';
import { Choice, TextField } from '../kit/controls/field';
import { Row } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { FormView } from '../kit/form/form-view';
import { useForm, type Fields } from '../kit/form/use-form';
import { DayChoices } from '../schedules/day-choices';
import styles from '../schedules/editor.module.css';
import { EndTimeField } from '../schedules/end-time-field';

export function HoursInputs({ form }: { form: Fields<HoursFields> }) {
  const { hasHours, days } = form.values;
  return (
    <>
      <Choice
        type="checkbox"
        label="Only in opening hours"
        checked={hasHours}
        onChange={({ target }) => form.change({ hasHours: target.checked })}
      />
      {hasHours && (
        <>
          <div className={styles.fields}>
            <TextField {...form.field('start')} type="time" hint="In each store’s own time" />
            <EndTimeField form={form} />
          </div>
          <DayChoices
            legend="Open on"
            days={[...days].map(Number)}
            error={form.field('days').error}
            onChange={(to) => form.change({ days: to.join('') })}
          />
        </>
      )}
    </>
  );
}

interface Props {
  hours: Hours | null;
  onChange: (hours: Hours | null) => void;
}

/** Says which hours are counted, and changes them. */
export function HoursButton({ hours, onChange }: Props) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button icon={Clock} aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        {hoursText(hours)}
      </Button>
      {isOpen && <HoursDialog hours={hours} onChange={onChange} onClose={() => setIsOpen(false)} />}
    </>
  );
}

function HoursDialog({ hours, onChange, onClose }: Props & { onClose: () => void }) {
  const form = useForm({
    name: 'hours',
    initial: hoursFields(hours),
    rules: hoursRules,
    send: (values) => of(hoursOf(values)),
    explain: explainWrite('The hours were not changed'),
    onSent(chosen) {
      onChange(chosen);
      onClose();
    },
    asksBeforeLeaving: false,
  });
  return (
    <Dialog title="Hours that count" onClose={onClose}>
      <FormView form={form}>
        <HoursInputs form={form} />
        <Row>
          <Button type="submit" variant="primary">
            Done
          </Button>
        </Row>
      </FormView>
    </Dialog>
  );
}
