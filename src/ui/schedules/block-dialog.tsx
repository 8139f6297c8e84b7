import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { of } from 'rxjs';
import {
  blockFields,
  blockIn,
  blockRules,
  takesMinutes,
  TIES,
  type BlockFields,
} from '../../domain/schedules/block-form';
import { rangeIn } from '../../domain/schedules/sound-form';
import { piecesOf, type Piece } from '../../domain/schedules/week';
import { DAY_NAMES } from '../../domain/schedules/wording';
import { explainWrite } from '../../domain/shared/explanation';
import { Button } from '../kit/controls/button';
import { Choice, SelectField, TextField } from '../kit/controls/field';
import { Row } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { FormView } from '../kit/form/form-view';
import { useForm, type Fields } from '../kit/form/use-form';
import { DayChoices } from './day-choices';
import styles from './editor.module.css';
import { RoomsField } from './rooms-field';
import { OutageNote, SoundInputs, type SoundContext } from './sound-fields';

interface Props {
  piece: Piece;
  /** All the pieces of its block. None for a new one. */
  block: Piece[];
  context: SoundContext;
  /** With the pieces that go, and those that take their place. */
  onDone: (old: Piece[], next: Piece[]) => void;
  onClose: () => void;
}

export function BlockDialog({ piece, block, context, onDone, onClose }: Props) {
  const isNew = !block.length;
  const allDays = [...new Set([piece, ...block].map(({ day }) => day))].join('');
  const [isOneDay, setIsOneDay] = useState(false);
  const edited = isOneDay ? [piece] : block;
  const form = useForm({
    name: 'block',
    initial: blockFields(piece, allDays),
    rules: (values) => blockRules(values, context.stores),
    send: (values) => of(values),
    explain: explainWrite('The block was not changed'),
    onSent: (values) => onDone(edited, piecesOf([blockIn(values)])),
    asksBeforeLeaving: false,
  });
  const { days, volume, muted } = form.values;

  function narrow(toOneDay: boolean) {
    setIsOneDay(toOneDay);
    form.change({ days: toOneDay ? String(piece.day) : allDays });
  }

  return (
    <Dialog title={isNew ? 'New block' : 'Edit block'} isWide onClose={onClose}>
      <FormView form={form}>
        <TextField {...form.field('name')} dir="auto" placeholder="Brunch" autoComplete="off" />
        <div className={styles.edges}>
          <EdgeInputs form={form} edge="start" />
          <EdgeInputs form={form} edge="end" />
        </div>
        {allDays.length > 1 && (
          <Choice
            type="checkbox"
            label={`Change only ${DAY_NAMES[piece.day - 1]}`}
            checked={isOneDay}
            onChange={({ target }) => narrow(target.checked)}
          />
        )}
        <DayChoices
          legend="Days"
          days={[...days].map(Number)}
          error={form.problems.days}
          onChange={(to) => form.change({ days: to.join('') })}
        />
        <SoundInputs form={form} context={context} />
        <RoomsField
          form={form}
          context={{ ...context, range: context.range ?? rangeIn(form.values) }}
          label="Rooms in this block"
        />
        {Boolean(volume || muted) && <OutageNote />}
        <Row>
          <Button type="submit" variant="primary">
            Done
          </Button>
          {!isNew && (
            <Button icon={Trash2} onClick={() => onDone(edited, [])}>
              Delete block
            </Button>
          )}
        </Row>
      </FormView>
    </Dialog>
  );
}

function EdgeInputs({ form, edge }: { form: Fields<BlockFields>; edge: 'start' | 'end' }) {
  const { startTie, start, end, [`${edge}Tie` as const]: tie } = form.values;
  const isNextDay = edge === 'end' && !startTie && !!end && end <= start;
  return (
    <div className={styles.edge}>
      <SelectField {...form.field(`${edge}Tie`)}>
        {TIES.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </SelectField>
      {!tie && (
        <TextField {...form.field(edge)} type="time" hint={isNextDay && 'On the next day'} />
      )}
      {takesMinutes(tie) && (
        <TextField {...form.field(`${edge}By`)} inputMode="numeric" autoComplete="off" />
      )}
    </div>
  );
}
