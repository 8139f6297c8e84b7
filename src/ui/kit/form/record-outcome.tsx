import { choiceLabel, namesOf, type FormValues } from '../../../domain/shared/form';
import { Clash } from '../../../domain/shared/merge';
import { Button } from '../controls/button';
import { Row } from '../controls/layout';
import { Facts } from '../list/page-parts';
import { Notice } from '../states/notice';
import { Outcome } from './form-view';
import type { RecordFormState } from './use-record-form';

/** How a record's save ended, and for each field that somebody else has changed too, whose value is to stay. */
export function RecordOutcome<Values extends FormValues<Values>>({
  form,
}: {
  form: RecordFormState<Values>;
}) {
  const { clashes, failure, saved, values } = form;
  const isStopped = failure instanceof Clash;

  function shown(name: keyof Values, value: string | boolean) {
    if (typeof value === 'boolean') return value ? 'Yes' : 'No';
    const rule = form.rules[name];
    return (rule && choiceLabel(rule, value)) || value.replaceAll('\n', ', ') || '(empty)';
  }

  function lead() {
    if (clashes.some((name) => form.unsaved.basedOn[name]?.length))
      return 'Somebody else has changed this since you opened it.';
    if (clashes.length) return 'Somebody else may have changed this since you began your draft.';
    return namesOf(form.problems).length
      ? 'Somebody else has changed this, and their changes do not go with yours. Please check the marked fields.'
      : 'That is settled. Save again to finish.';
  }

  return (
    <>
      {!isStopped && <Outcome explanation={form.explanation} />}
      {(isStopped || clashes.length > 0) && (
        <Notice
          role="alert"
          tone="warning"
          title="Nothing has been saved yet"
          data-outcome
          tabIndex={-1}
        >
          <p>{lead()}</p>
          {clashes.map((name) => (
            <div key={name} role="group" aria-label={`Changed twice: ${form.field(name).label}`}>
              <Facts
                facts={[
                  [`${form.field(name).label}, theirs`, shown(name, saved[name])],
                  ['Yours', shown(name, values[name])],
                ]}
              />
              <Row>
                <Button variant="link" onClick={() => form.settleClash(name, values[name])}>
                  Keep mine
                </Button>
                <Button variant="link" onClick={() => form.settleClash(name, saved[name])}>
                  Use theirs
                </Button>
              </Row>
            </div>
          ))}
        </Notice>
      )}
    </>
  );
}
