import type { PassAction } from '../../domain/passes/pass';
import { actionsIn, type PassFields } from '../../domain/passes/pass-form';
import type { Player } from '../../domain/players/player';
import { Choice } from '../kit/controls/field';
import { Muted } from '../kit/controls/layout';
import type { Fields } from '../kit/form/use-form';
import { RangeInputs } from '../schedules/sound-fields';
import { ACTION_LOOKS } from './action-looks';
import styles from './form.module.css';
import { MixesField } from './mixes-field';
import { TickGroup, ticksOf } from './ticks';

interface Props {
  form: Fields<PassFields>;
  open: PassAction[];
  /** Whose mixes are offered. */
  rooms: Player[];
}

export function ActionsField({ form, open, rooms }: Props) {
  const [tick, may] = [ticksOf<'may'>(form, 'may'), actionsIn(form.values, open)];
  const details = {
    volume: (
      <div className={styles.range}>
        <RangeInputs form={form} />
      </div>
    ),
    mix: <MixesField form={form} rooms={rooms} />,
    read: may.length > 1 && <Muted>Whoever has the card can then read these too.</Muted>,
    mute: null,
    skip: null,
  };
  return (
    <TickGroup field={form.field('may')}>
      <div className={styles.actions}>
        {open.map((action) => {
          const { icon: Icon, label, note } = ACTION_LOOKS[action];
          const noteId = `${form.field('may').id}-${action}`;
          return (
            <div key={action} data-ticked={may.includes(action)}>
              <Choice
                {...tick(action)}
                aria-label={label}
                aria-describedby={noteId}
                className={styles.action}
                label={
                  <>
                    <span>
                      <strong>{label}</strong>
                      <small id={noteId}>{note}</small>
                    </span>
                    <Icon />
                  </>
                }
              />
              {may.includes(action) && details[action] && (
                <div className={styles.details}>{details[action]}</div>
              )}
            </div>
          );
        })}
      </div>
    </TickGroup>
  );
}
