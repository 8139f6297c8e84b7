import { useMemo, useState } from 'react';
import { playerKey, type Player } from '../../domain/players/player';
import { roomNameOf } from '../../domain/players/room-name';
import type { Plan } from '../../domain/schedules/plan';
import type { Preview } from '../../domain/schedules/plan-preview';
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

  return (
    <>
      <div className={editorStyles.preview}>
        <StoreSelect
          label="The coming week in"
          players={players}
          first={plan.players}
          value={playerKey(room)}
          onChange={setChosen}
        />
        <TextField
          label="Starting on"
          type="date"
          max="2099-12-31"
          value={typed ?? week.date}
          error={dateProblem}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      {/* By itself, a list that scrolls would give up all its height to the notices. */}
      <div>
        <Muted role="status" dir="auto" className={editorStyles.note}>
          {`${roomNameOf(room)}, ${dateLabel(week.date)}: ${week.hours}.${note}`}
        </Muted>
        <ul aria-label="Coming" tabIndex={0} className={classNames(styles.rows, styles.coming)}>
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
