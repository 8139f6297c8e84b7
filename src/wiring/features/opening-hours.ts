import { AutopilotHttp } from '../../adapters/schedules/autopilot-http';
import { HttpHoursApi } from '../../adapters/schedules/http-hours-api';
import { HoursApi } from '../../ports/hours-api';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { OpeningHours } from '../../services/schedules/opening-hours';
import { Toasts } from '../../services/shared/toasts';
import type { Feature } from '../boot/feature';
import { provide, provideAs } from '../boot/provide';
import { autopilot } from './autopilot';

export const openingHours: Feature = {
  needs: [autopilot],
  bind(container) {
    provideAs(container, HoursApi, HttpHoursApi, [AutopilotHttp]);
    provide(container, OpeningHours, [HoursApi, AutopilotLink, Toasts]);
  },
};
