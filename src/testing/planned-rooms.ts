import { act } from '@testing-library/react';
import { vi } from 'vitest';
import type { NamedPlan, PlannedRange, PlayerStatus } from '../contract/autopilot/players';
import { viewersZone } from '../domain/schedules/wording';
import { autopilotWith } from './autopilot-app';
import type { WorkspaceSetup } from './test-app';

export const aNamedPlan = (name: string, changes: Partial<NamedPlan> = {}): NamedPlan => ({
  id: name.toLowerCase(),
  name,
  kind: 'schedule',
  rank: 'everyone',
  group: null,
  ...changes,
});

export function aRange(min: number, max: number, by = aNamedPlan('Head office')): PlannedRange {
  return { min, max, minBy: by, maxBy: by };
}

/** A workspace whose Autopilot says this of each player, by `playerKey`. A test may change it. */
export function plannedRooms(told: Record<string, Partial<PlayerStatus>>, setup?: WorkspaceSetup) {
  const statuses = () =>
    Object.entries(told).map(([player, status]) => ({
      player,
      timeZone: viewersZone(),
      settings: [],
      next: null,
      schedule: null,
      store: null,
      range: null,
      ...status,
    }));
  const ranges = () =>
    statuses().flatMap(({ player, range }) => (range ? { ...range, players: [player] } : []));
  const app = autopilotWith(
    { statuses, ranges, saved: () => [] },
    { config: { autopilotUrl: '/autopilot' }, ...setup },
  );
  return {
    ...app,
    /** Lets Autopilot's code arrive, and then this much time pass. */
    async settle(ms = 100) {
      await act(() => vi.dynamicImportSettled());
      act(() => app.clock.advance(ms));
    },
    volumesSent: () =>
      app.network
        .sent('send')
        .map(([player, command]) => [Object(player).foreignId, Object(command).percent]),
  };
}
