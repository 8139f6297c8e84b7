import { map, type Observable } from 'rxjs';
import { hasDefaultSchedule, hasHours, type FirstTask } from '../../domain/overview/first-tasks';
import type { Player } from '../../domain/players/player';
import type { AlertsApi } from '../../ports/alerts-api';
import type { AutopilotApi } from '../../ports/autopilot-api';
import type { HoursApi } from '../../ports/hours-api';
import type { PassesApi } from '../../ports/passes-api';

export type TaskChecks = Record<FirstTask, (players: Player[]) => Observable<boolean>>;

/** Asks Autopilot whether each task has been done, by this user or a colleague. */
export const taskChecks = (
  autopilot: AutopilotApi,
  hours: HoursApi,
  passes: PassesApi,
  alerts: AlertsApi,
): TaskChecks => ({
  autopilot: () => autopilot.link().pipe(map(({ status }) => status === 'on')),
  hours: (players) => hours.table().pipe(map((table) => hasHours(table, players))),
  defaultSchedule: (players) =>
    autopilot.plans().pipe(map((plans) => hasDefaultSchedule(plans, players))),
  pass: () => passes.passes().pipe(map((all) => all.length > 0)),
  alert: () => alerts.settings().pipe(map((settings) => settings.alerts.length > 0)),
});
