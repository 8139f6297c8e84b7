import { Clock } from 'lucide-react';
import { useState } from 'react';
import { of } from 'rxjs';
import {
  hoursFields,
  hoursOf,
  hoursRules,
  type HoursFields,
} from '../../domain/history/alert-form';
import { ALL_HOURS, hoursText, type CountedHours } from '../../domain/history/hours';
import { explainWrite } from '../../domain/shared/explanation';
import { Button } from '../kit/controls/button';
import { Choice, ChoiceGroup, TextField } from '../kit/controls/field';
import { Row } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { FormView } from '../kit/form/form-view';
import { useForm, type Fields } from '../kit/form/use-form';
import { DayChoices } from '../schedules/day-choices';
import styles from '../schedules/editor.module.css';
import { EndTimeField } from '../schedules/end-time-field';
import own from './history.module.css';

export function HoursInputs({ form }: { form: Fields<HoursFields> }) {
  const { hasHours, isAllHours, days } = form.values;
  const choice = (label: string, values: Pick<HoursFields, 'hasHours' | 'isAllHours'>) => (
    <Choice
      type="radio"
      name="countedHours"
      label={label}
      checked={hasHours ? values.hasHours : !values.hasHours && isAllHours === values.isAllHours}
      onChange={() => form.change(values)}
    />
  );
  return (
    <>
      <ChoiceGroup legend="Go by">
        {choice(hoursText(null), { hasHours: false, isAllHours: false })}
        {choice(hoursText(ALL_HOURS), { hasHours: false, isAllHours: true })}
        {choice('Only in opening hours that I give', { hasHours: true, isAllHours: false })}
        {!hasHours && !isAllHours && (
          <p className={own.note}>
            Store hours are set under Schedules. A store without any counts all day.
          </p>
        )}
      </ChoiceGroup>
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
  hours: CountedHours;
  onChange: (hours: CountedHours) => void;
}

/** Says which hours are counted, and changes them. */
export function HoursButton({
  hours,
  hasStoreHours,
  onChange,
}: Props & { hasStoreHours?: boolean }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button icon={Clock} aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        {hoursText(hours, hasStoreHours)}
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
