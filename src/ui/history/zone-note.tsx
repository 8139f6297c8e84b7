import { zoneNamesAt } from '../../domain/schedules/time-zone';
import { viewersZone, wallTimeIn } from '../../domain/schedules/wording';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { useService } from '../kit/hooks/services';
import styles from './history.module.css';

/** Above a store's times, unless its clock and the viewer's agree. */
export function ZoneNote({ timeZone }: { timeZone: string }) {
  const nowMs = useService(AutopilotLink).now();
  if (wallTimeIn(timeZone, nowMs) === wallTimeIn(viewersZone(), nowMs)) return null;
  const { letters, offsetText } = zoneNamesAt(nowMs, timeZone);
  return <p className={styles.note}>{`Times are the store’s own (${letters ?? offsetText}).`}</p>;
}
