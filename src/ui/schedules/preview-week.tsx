import { useMemo, useState } from 'react';
import { playerKey, type Player } from '../../domain/players/player';
import { roomNameOf, storeNameOf } from '../../domain/players/room-name';
import type { Plan } from '../../domain/schedules/plan';
import type { Preview } from '../../domain/schedules/plan-preview';
import { timeZonesText } from '../../domain/schedules/plan-wording';
import { zonedLabel } from '../../domain/schedules/wording';
import { yearProblem } from '../../domain/shared/dates';
import { dateLabel } from '../../domain/shared/wall-labels';
import { TextField } from '../kit/controls/field';
import { classNames, Muted } from '../kit/controls/layout';
import editorStyles from './editor.module.css';
import styles from './schedules.module.css';
import { StoreSelect } from './store-select';

interface Props {
  plan: Plan;
  preview: Preview;
  /** Those that the plan covers come first. */
  players: Player[];
  nowMs: number;
}

/** The room first, since a narrow field cuts off the end. */
const roomThenStore = (player: Player) =>
  [...new Set([roomNameOf(player), storeNameOf(player)])].filter(Boolean).join(', ');

/** Seven days in any room, from any date. */
export function PreviewWeek({ plan, preview, players, nowMs }: Props) {
  const [chosen, setChosen] = useState('');
  const [typed, setTyped] = useState<string | null>(null);
  const dateProblem = typed ? yearProblem(typed) : null;
  const date = dateProblem ? '' : (typed ?? '');
  const [room, week] = useMemo(() => {
    const [[, muted] = []] = preview.muted;
    const one = players.find((player) => playerKey(player) === chosen) ?? muted?.[0] ?? players[0];
    return [one, one && preview.weekIn(one, date)] as const;
  }, [preview, players, chosen, date]);
  if (!room || !week) return null;

  const { coming, schedule, timeZone } = week;
  const at = (ms: number, nearMs: number | null) =>
    ms === nowMs ? 'Now' : zonedLabel(ms, timeZone, nearMs);
  const note = !plan.players.includes(playerKey(room))
    ? ` This ${plan.kind} does not cover this room.`
    : plan.kind === 'schedule' && schedule && schedule.id !== plan.id
      ? ` “${schedule.name}” runs here instead.`
      : '';
  const hours = week.hours ? ` ${dateLabel(week.date)}: ${week.hours}.` : '';

  return (
    <>
      <div className={editorStyles.preview}>
        <StoreSelect
          label="The coming week in"
          players={players}
          first={plan.players}
          nameOf={roomThenStore}
          value={playerKey(room)}
          onChange={setChosen}
        />
        <TextField
          label="Show the week from"
          type="date"
          max="2099-12-31"
          value={typed ?? week.date}
          error={dateProblem}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      <div>
        <Muted role="status" dir="auto" className={editorStyles.note}>
          {`${roomThenStore(room)}.${note} ${timeZonesText([timeZone])}${hours}`}
        </Muted>
        <ul aria-label="Coming" className={classNames(styles.rows, styles.coming)}>
          {coming.map(({ fromMs, toMs, text }) => (
            <li key={fromMs}>
              <strong>{`${at(fromMs, null)}${toMs === null ? ', for more than a week' : ` to ${at(toMs, fromMs)}`}`}</strong>
              <small dir="auto">{text}</small>
            </li>
          ))}
          {!coming.length && <li>Nothing is planned for these seven days.</li>}
        </ul>
      </div>
    </>
  );
}
