import { useMemo, useRef } from 'react';
import { map, of, type Observable } from 'rxjs';
import {
  editsIn,
  handDownsIn,
  hoursRules,
  hoursValues,
  playersOf,
  type HoursValues,
} from '../../domain/schedules/hours-form';
import type { ChainHours } from '../../domain/schedules/hours-table';
import { editedHours, targetName, type HoursTarget } from '../../domain/schedules/hours-target';
import { explainWrite } from '../../domain/shared/explanation';
import { Failure } from '../../domain/shared/failure';
import { namesOf } from '../../domain/shared/form';
import { OpeningHours } from '../../services/schedules/opening-hours';
import { useRecordForm } from '../kit/form/use-record-form';
import { useService } from '../kit/hooks/services';

export interface HoursFormProps {
  target: HoursTarget;
  chain: ChainHours;
  reread: () => Observable<ChainHours>;
  onSaved: (warnings: string[]) => void;
}

const GONE = {
  everyone: 'Your account has no store.',
  group: 'This group has been deleted, or has none of your stores any more.',
  store: 'These stores are no longer in your account.',
};

export function useHoursForm({ target, chain, reread, onSaved }: HoursFormProps) {
  const hours = useService(OpeningHours);
  const edited = useMemo(() => editedHours(target, chain), [target, chain]);
  const initial = useMemo(() => hoursValues(edited), [edited]);
  // As read just before the save, which is what the user's changes are changes of.
  const latest = useRef(edited);

  function send(values: HoursValues): Observable<string[]> {
    const { level, group, stores } = latest.current;
    if (!stores.length) throw new Failure('refused', { serverMessage: GONE[level] });
    const edits = editsIn(values, latest.current);
    if (!edits.length) return of([]);
    if (level === 'store') {
      const players = playersOf(stores);
      return hours.setEach(edits.map((edit) => ({ players, ...edit })));
    }
    // Only the stores that the user was told of.
    const handDowns = handDownsIn(values, edited);
    const coverage = group ? { group: group.id } : { everyone: true as const };
    return hours.setAndHandDown({ ...coverage, ...edits[0] }, handDowns);
  }

  const form = useRecordForm({
    name: useMemo(() => `hours.${targetName(target)}`, [target]),
    initial,
    kept: namesOf(initial),
    rules: hoursRules(edited),
    reread: () =>
      reread().pipe(map((now) => hoursValues((latest.current = editedHours(target, now))))),
    send,
    explain: explainWrite('The hours were not saved'),
    saySent: (warnings) => (warnings.length ? ['Check the hours that you saved', ...warnings] : []),
    onSent: onSaved,
  });
  return { form, edited };
}

export type HoursForm = ReturnType<typeof useHoursForm>['form'];
