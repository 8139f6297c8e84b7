import { Plus, Trash2 } from 'lucide-react';
import { useRef, useState } from 'react';
import { PLAN_LIMITS } from '../../domain/schedules/plan';
import { NO_ROOM, rangeIn, roomFieldsIn, roomRules } from '../../domain/schedules/sound-form';
import { counted, nameKey } from '../../domain/shared/text';
import { Button, IconButton } from '../kit/controls/button';
import { SelectField } from '../kit/controls/field';
import { Muted, Row, Stack } from '../kit/controls/layout';
import type { Fields } from '../kit/form/use-form';
import styles from './editor.module.css';
import { partFields } from './part-fields';
import { SoundInputs, type SoundContext } from './sound-fields';

interface Props {
  form: Fields<{ rooms: string }>;
  context: SoundContext;
  /** Names the group, since a page can have several. */
  label: string;
}

/** What rooms of some names get in place of the rest. */
export function RoomsField({ form, context, label }: Props) {
  const { id, error } = form.field('rooms');
  const rooms = roomFieldsIn(form.values.rooms);
  const set = (next: typeof rooms) => form.change({ rooms: JSON.stringify(next) });
  const [added, setAdded] = useState<number | null>(null);
  const group = useRef<HTMLDivElement>(null);
  const taken = new Set(rooms.map(({ name }) => nameKey(name)));

  function add() {
    setAdded(rooms.length);
    set([...rooms, NO_ROOM]);
  }

  function remove(index: number) {
    setAdded(null);
    set(rooms.filter((_, at) => at !== index));
    group.current?.focus();
  }

  /** The free names and this one, as it is spelled here, whether or not any store has it. */
  function choicesFor(name: string) {
    const choices = context.rooms.flatMap((one) =>
      nameKey(one.name) === nameKey(name)
        ? { ...one, name }
        : taken.has(nameKey(one.name))
          ? []
          : one,
    );
    const isOffered = !name || choices.some((one) => one.name === name);
    return isOffered ? choices : [{ name, storeCount: 0 }, ...choices];
  }

  return (
    <Stack ref={group} role="group" aria-label={label} tabIndex={-1}>
      {rooms.map((room, index) => {
        const fields = partFields({
          id: `${id}-${index}`,
          values: room,
          rules: roomRules(room, context.stores),
          showsProblems: !!error,
          onChange: (next) => set(rooms.map((one) => (one === room ? next : one))),
        });
        return (
          <Stack key={index} className={styles.room}>
            <div className={styles.roomName}>
              <SelectField {...fields.field('name')} autoFocus={index === added}>
                {!room.name && <option value="">Choose a room</option>}
                {choicesFor(room.name).map(({ name, storeCount }) => (
                  <option key={name} value={name}>
                    {`${name} (${counted(storeCount, 'store')})`}
                  </option>
                ))}
              </SelectField>
              <IconButton
                icon={Trash2}
                label={`Remove ${room.name || 'this room'}`}
                onClick={() => remove(index)}
              />
            </div>
            {/* A room's own range takes the place of the rest's. */}
            <SoundInputs
              form={fields}
              context={rangeIn(room) ? { ...context, range: undefined } : context}
            />
          </Stack>
        );
      })}
      {rooms.length < PLAN_LIMITS.rooms && choicesFor('').length > 0 && (
        <Row>
          <Button icon={Plus} onClick={add}>
            Set a room differently
          </Button>
          {!rooms.length && (
            <Muted className={styles.note}>For example, a lower volume on every Patio.</Muted>
          )}
        </Row>
      )}
    </Stack>
  );
}
