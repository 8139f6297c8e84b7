import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { of } from 'rxjs';
import { soundFields, soundIn, soundRules } from '../../domain/schedules/plan-form';
import { piecesOf, timeText, type Piece } from '../../domain/schedules/week';
import { DAY_NAMES } from '../../domain/schedules/wording';
import { explainWrite } from '../../domain/shared/explanation';
import { required } from '../../domain/shared/form';
import { Button } from '../kit/controls/button';
import { Choice, TextField } from '../kit/controls/field';
import { Row } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { FormView } from '../kit/form/form-view';
import { useForm } from '../kit/form/use-form';
import { DayChoices } from './day-choices';
import styles from './editor.module.css';
import { EndTimeField } from './end-time-field';
import { SoundInputs } from './sound-fields';

interface Props {
  piece: Piece;
  /** All the pieces of its block. None for a new one. */
  block: Piece[];
  mixes: string[];
  /** With the pieces that go, and those that take their place. */
  onDone: (old: Piece[], next: Piece[]) => void;
  onClose: () => void;
}

export function BlockDialog({ piece, block, mixes, onDone, onClose }: Props) {
  const isNew = !block.length;
  const allDays = [...new Set([piece, ...block].map(({ day }) => day))].join('');
  const [isOneDay, setIsOneDay] = useState(false);
  const edited = isOneDay ? [piece] : block;
  const form = useForm({
    name: 'block',
    initial: {
      name: piece.name ?? '',
      days: allDays,
      start: timeText(piece.from),
      end: timeText(piece.from + piece.minutes),
      ...soundFields(piece),
    },
    rules: (values) => ({
      name: { label: 'Block name' },
      days: { label: 'Days', isRequired: true, missing: 'Choose a day' },
      start: required('From'),
      end: required('Until'),
      ...soundRules(values),
    }),
    send: (values) => of(values),
    explain: explainWrite('The block was not changed'),
    onSent: ({ name, days, start, end, ...sound }) =>
      onDone(
        edited,
        piecesOf([
          { ...(name && { name }), days: [...days].map(Number), start, end, ...soundIn(sound) },
        ]),
      ),
    asksBeforeLeaving: false,
  });
  const { days } = form.values;

  function narrow(toOneDay: boolean) {
    setIsOneDay(toOneDay);
    form.change({ days: toOneDay ? String(piece.day) : allDays });
  }

  return (
    <Dialog title={isNew ? 'New block' : 'Edit block'} isWide onClose={onClose}>
      <FormView form={form}>
        <div className={styles.fields}>
          <TextField {...form.field('name')} dir="auto" placeholder="Brunch" autoComplete="off" />
          <TextField {...form.field('start')} type="time" />
          <EndTimeField form={form} />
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
          legend="Starts on"
          days={[...days].map(Number)}
          error={form.problems.days}
          onChange={(to) => form.change({ days: to.join('') })}
        />
        <SoundInputs form={form} mixes={mixes} />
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
