import { CalendarClock } from 'lucide-react';
import { useCallback, useState } from 'react';
import { isInstalled, playerKey, playerState } from '../../domain/players/player';
import { laterProblem } from '../../domain/schedules/wording';
import { yearProblem } from '../../domain/shared/dates';
import { explainWrite } from '../../domain/shared/explanation';
import { required, type Choices } from '../../domain/shared/form';
import { valueOf } from '../../domain/shared/remote';
import { counted, formatNumber } from '../../domain/shared/text';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Planning } from '../../services/schedules/planning';
import type { LaterProps } from '../board/slots';
import { Button } from '../kit/controls/button';
import { SelectField, TextField } from '../kit/controls/field';
import { Muted, Row } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { FormView, Outcome } from '../kit/form/form-view';
import { useForm } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { LinkGate } from './link-gate';

const WAITS: Choices = [
  ['1', '1 hour'],
  ['24', '1 day'],
  ['168', '1 week'],
];

/** For a bulk change or a scene: at another time, or when its offline stores are back. */
export function LaterButtons({ title, changes }: LaterProps) {
  const [mode, setMode] = useState<'later' | 'back' | null>(null);
  const able = changes.filter(
    ({ player, sound }) => sound.mix !== undefined || isInstalled(player.typeId),
  );
  const offline = able.filter(({ player }) => playerState(player) === 'offline');
  const close = () => setMode(null);
  return (
    <Row>
      <Button
        icon={CalendarClock}
        aria-haspopup="dialog"
        disabled={!able.length}
        onClick={() => setMode('later')}
      >
        Set for later
      </Button>
      {offline.length > 0 && (
        <Button
          aria-haspopup="dialog"
          onClick={() => setMode('back')}
        >{`Apply when back (${formatNumber(offline.length)} offline)`}</Button>
      )}
      {mode && (
        <Dialog title={mode === 'later' ? 'Set for later' : 'Apply when back'} onClose={close}>
          <LinkGate>
            <LaterForm
              title={title}
              changes={mode === 'later' ? able : offline}
              isDated={mode === 'later'}
              onDone={close}
            />
          </LinkGate>
        </Dialog>
      )}
    </Row>
  );
}

function LaterForm({
  title,
  changes,
  isDated,
  onDone,
}: LaterProps & { isDated: boolean; onDone: () => void }) {
  const planning = useService(Planning);
  const link = useService(AutopilotLink);
  const zoneOf = valueOf(useLoad(useCallback(() => planning.zoneOf(), [planning])).remote);
  const keys = changes.map(({ player }) => playerKey(player));
  const check = (start: string) =>
    yearProblem(start) ?? (zoneOf && laterProblem(start, keys, { zoneOf, nowMs: link.now() }));
  const form = useForm({
    name: 'later',
    initial: { start: '', wait: isDated ? '1' : '24' },
    rules: {
      ...(isDated && { start: { ...required('When'), check } }),
      wait: { label: 'If a player is offline, wait up to', choices: WAITS },
    },
    send: ({ start, wait }) =>
      planning.setForLater(
        title,
        new Map(changes.map(({ player, sound }) => [playerKey(player), sound])),
        isDated ? start : null,
        Number(wait),
      ),
    explain: explainWrite('It was not planned'),
    onSent: onDone,
    asksBeforeLeaving: false,
  });
  return (
    <FormView form={form}>
      <Muted>{`“${title}”, for ${counted(changes.length, 'room')}. This is a one-time change: the volume or mute stays that way, and a mix plays through once.`}</Muted>
      {isDated && (
        <TextField
          {...form.field('start')}
          type="datetime-local"
          hint="In each store’s own time."
        />
      )}
      <SelectField {...form.field('wait')}>
        {WAITS.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </SelectField>
      <Outcome explanation={form.explanation} />
      <Row>
        <Button type="submit" variant="primary" isBusy={form.isBusy}>
          Plan it
        </Button>
      </Row>
    </FormView>
  );
}
