import type { OffPlanRoom } from '../../contract/autopilot/off-plan';
import { NO_LIST } from '../playback/mix';

function stateText({ kind, wanted, now, isPutBack }: OffPlanRoom): string {
  const still = isPutBack ? 'still ' : '';
  if (kind === 'mute') {
    if (wanted) return now === null ? 'may not be muted' : 'is not muted';
    return now === null ? 'may still be muted' : 'is still muted';
  }
  if (kind === 'volume')
    return now === null
      ? `may not be at volume ${wanted}%`
      : `is ${still}at volume ${now}%, not ${wanted}%`;
  if (now === null) return `may not be playing ${wanted}`;
  return now === NO_LIST
    ? `has no music, and should play ${wanted}`
    : `is ${still}playing ${now}, not ${wanted}`;
}

/** How a room is now, to follow its name: "is still muted; Night ended at 6:00 AM". */
export function offPlanText(room: OffPlanRoom, timeLabel: (ms: number) => string): string {
  const [name, time] = [room.name || 'its plan', timeLabel(Date.parse(room.dueAt))];
  return room.isIntoRange
    ? `${stateText(room)}; it has been outside the volume range of ${name} since ${time}`
    : `${stateText(room)}; ${name} ${room.isPutBack ? 'ended' : 'started'} at ${time}`;
}
