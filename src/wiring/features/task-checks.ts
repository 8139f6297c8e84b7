import type { Container } from 'inversify';
import { HttpAlertsApi } from '../../adapters/history/http-alerts-api';
import { HttpPassesApi } from '../../adapters/passes/http-passes-api';
import { AutopilotHttp } from '../../adapters/schedules/autopilot-http';
import { AutopilotApi } from '../../ports/autopilot-api';
import { HoursApi } from '../../ports/hours-api';
import { taskChecks, type TaskChecks } from '../../services/overview/task-checks';
import { install } from '../boot/feature';
import { openingHours } from './opening-hours';

/** With adapters of its own for passes and alerts, whose features would bring all their pages. */
export function taskChecksIn(container: Container): TaskChecks {
  install(container, openingHours);
  const http = container.get(AutopilotHttp);
  return taskChecks(
    container.get(AutopilotApi),
    container.get(HoursApi),
    new HttpPassesApi(http),
    new HttpAlertsApi(http),
  );
}
