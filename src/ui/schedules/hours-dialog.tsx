import { useMemo } from 'react';
import { daysOfWeek } from '../../domain/schedules/day-hours';
import { commonValue, daysIn, isSet, storeNames } from '../../domain/schedules/hours-form';
import type { EditedHours } from '../../domain/schedules/hours-target';
import { counted } from '../../domain/shared/text';
import { Button } from '../kit/controls/button';
import { Muted, Row } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { DraftNotice } from '../kit/form/draft-notice';
import { FormView } from '../kit/form/form-view';
import { RecordOutcome } from '../kit/form/record-outcome';
import styles from './hours-editor.module.css';
import { HoursPart } from './hours-part';
import { LinkGate } from './link-gate';
import { SpecialDaysField } from './special-days-field';
import { useHoursForm, type HoursFormProps } from './use-hours-form';
import { useHoursWording } from './use-hours-wording';
import { WeekField } from './week-field';
import { ZoneField } from './zone-field';

function titleOf({ level, group, stores }: EditedHours): string {
  if (level === 'everyone') return 'Default hours';
  if (level === 'group') return `Hours of ${group?.name ?? 'a deleted group'}`;
  return `Hours of ${stores.length === 1 ? storeNames(stores) : counted(stores.length, 'store')}`;
}

/** Edits the default, a group or some stores. Closing it keeps a draft, and Cancel does not. */
export function HoursDialog({ onClose, ...props }: HoursFormProps & { onClose: () => void }) {
  const { form, edited } = useHoursForm(props);
  const { fallbackZone } = useHoursWording();
  const { level, stores } = edited;
  // What is set starts as what the stores have now, if they agree.
  const weekNow = useMemo(
    () =>
      commonValue(
        stores.map(({ hours: { week } }) => ({ week })),
        'week',
      ),
    [stores],
  );
  const { everyone } = props.chain;
  const firstWeek = isSet(weekNow) ? weekNow : JSON.stringify(daysOfWeek(everyone.week));
  const firstZone = stores[0]?.hours.timeZone ?? everyone.timeZone ?? fallbackZone;

  function cancel() {
    form.discard();
    onClose();
  }

  return (
    // The dialog waits for its save, so that the page shows how that ended.
    <Dialog title={titleOf(edited)} isWide onClose={() => form.isBusy || onClose()}>
      <LinkGate>
        <FormView form={form}>
          {level === 'everyone' ? (
            <Muted>For every store, including any that you add.</Muted>
          ) : (
            (level === 'group' || stores.length > 1) && (
              <Muted dir="auto">{storeNames(stores)}</Muted>
            )
          )}
          <DraftNotice form={form} />
          <HoursPart form={form} edited={edited} part="week" first={firstWeek}>
            {(week) => (
              <WeekField
                days={daysIn(week)}
                onChange={(days) => form.change({ week: JSON.stringify(days) })}
              />
            )}
          </HoursPart>
          <SpecialDaysField form={form} edited={edited} />
          <HoursPart form={form} edited={edited} part="timeZone" first={firstZone}>
            {() => (
              <div className={styles.zone}>
                <ZoneField form={form} />
              </div>
            )}
          </HoursPart>
          <RecordOutcome form={form} />
          <Row className={styles.footer}>
            <Button type="submit" variant="primary" isBusy={form.isBusy}>
              Save hours
            </Button>
            <Button onClick={cancel}>Cancel</Button>
          </Row>
        </FormView>
      </LinkGate>
    </Dialog>
  );
}
