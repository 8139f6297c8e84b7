import { useState } from 'react';
import { causeOf } from '../../domain/shared/failure';
import { choiceLabel, type TextValues } from '../../domain/shared/form';
import type { Clash } from '../../domain/shared/merge';
import { Button } from '../kit/controls/button';
import { Row } from '../kit/controls/layout';
import type { FormState } from '../kit/form/use-form';
import { Facts } from '../kit/list/page-parts';
import { Notice } from '../kit/states/notice';

/** Asks, for each field that somebody else has changed too, whose value is to stay. */
export function ClashNotice<Values extends TextValues<Values>>({
  form,
  clash,
}: {
  form: FormState<Values>;
  clash: Clash;
}) {
  const [decided, setDecided] = useState<string[]>([]);
  const open = (Object.keys(clash.theirs) as (keyof Values & string)[]).filter(
    (name) => !decided.includes(name),
  );

  function decide(name: keyof Values & string, value: string) {
    form.accept({ [name]: clash.theirs[name] } as Partial<Values>);
    form.change({ [name]: value } as Partial<Values>);
    setDecided([...decided, name]);
  }

  function shown(name: keyof Values, text = '') {
    const rule = form.rules[name];
    return (rule && choiceLabel(rule, text)) || text.replaceAll('\n', ', ') || '(empty)';
  }

  return (
    <Notice role="alert" tone="warning" title="Nothing has been saved yet">
      <p>{open.length ? causeOf(clash) : 'That is settled. Save again to finish.'}</p>
      {open.map((name) => (
        <div key={name} role="group" aria-label={`Changed twice: ${form.field(name).label}`}>
          <Facts
            facts={[
              [`${form.field(name).label}, theirs`, shown(name, clash.theirs[name])],
              ['Yours', shown(name, form.values[name])],
            ]}
          />
          <Row>
            <Button variant="link" onClick={() => decide(name, form.values[name])}>
              Keep mine
            </Button>
            <Button variant="link" onClick={() => decide(name, clash.theirs[name] ?? '')}>
              Use theirs
            </Button>
          </Row>
        </div>
      ))}
    </Notice>
  );
}
