import { localDay } from '../../domain/shared/dates';
import { zoneLabel } from '../../domain/schedules/zone-choices';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { OpeningHours } from '../../services/schedules/opening-hours';
import { useService } from '../kit/hooks/services';

/** What the wording of zones and special days needs to know of the present. */
export function useHoursWording() {
  const nowMs = useService(AutopilotLink).now();
  return {
    today: localDay(nowMs),
    fallbackZone: useService(OpeningHours).fallbackZone(),
    zoneText: (zone: string) => zoneLabel(zone, nowMs),
  };
}
