import type { OffPlanRoom } from '../contract/autopilot/off-plan';
import { isoOf } from '../domain/schedules/autopilot';
import { viewersZone } from '../domain/schedules/wording';
import { AutopilotApi } from '../ports/autopilot-api';
import { HistoryApi } from '../ports/history-api';
import { autopilot } from '../wiring/features/autopilot';
import board from '../wiring/features/board';
import { START_S } from './builders';
import { installWithFakes, workspaceWith, type WorkspaceSetup } from './test-app';

export const aLink = (changes: object = {}) => ({
  status: 'on',
  isProved: true,
  timeZone: 'UTC',
  lastSeenAt: isoOf(START_S * 1000),
  problem: null,
  leftRooms: [],
  rateLimit: null,
  canMail: true,
  now: isoOf(START_S * 1000),
  ...changes,
});

export const anOffPlanRoom = (changes: Partial<OffPlanRoom> = {}): OffPlanRoom => ({
  player: '1-1',
  title: 'Store 1',
  timeZone: viewersZone(),
  kind: 'mute',
  wanted: false,
  mixId: null,
  now: true,
  name: 'Night',
  isPutBack: true,
  dueAt: isoOf((START_S - 900) * 1000),
  until: null,
  isMutedOrLoud: true,
  reason: null,
  ...changes,
});

/** A workspace beside an Autopilot that is on, and whose calls give these answers. */
export function autopilotWith(
  answers: Partial<Record<keyof AutopilotApi | keyof HistoryApi, () => unknown>>,
  setup?: WorkspaceSetup,
) {
  const app = workspaceWith(setup);
  const done = () => null;
  const all = {
    link: aLink,
    timeZones: () => ({}),
    offPlan: () => [],
    ranges: () => [],
    saved: () => [],
    save: done,
    noteChanges: done,
    ...answers,
  };
  const api = Object.fromEntries(
    Object.entries(all).map(([name, answer]) => [name, app.network.call(name, answer)]),
  );
  installWithFakes(app.container, { needs: [board, autopilot] }, (container) =>
    [AutopilotApi, HistoryApi].forEach((port) =>
      container.rebind<unknown>(port).toConstantValue(api),
    ),
  );
  return app;
}
