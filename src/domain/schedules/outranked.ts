import type { SeenPlan } from '../../contract/autopilot/plans';
import { groupBy } from '../shared/group-by';
import { winningSchedule } from './room-runs';

/** By a running schedule's id: for each of its rooms that follows another, that other schedule. */
export function outrankedIn(schedules: SeenPlan[]): Map<string, SeenPlan[]> {
  const claims = schedules
    .filter(({ isRunning, isPaused }) => isRunning && !isPaused)
    .flatMap((plan) => plan.players.map((room) => ({ room, plan })));
  const losses = [...groupBy(claims, ({ room }) => room).values()].flatMap((rivals) => {
    const plans = rivals.map(({ plan }) => plan);
    const winner = winningSchedule(plans);
    return plans.flatMap((plan) => (winner && winner !== plan ? { id: plan.id, winner } : []));
  });
  return new Map(
    [...groupBy(losses, ({ id }) => id)].map(([id, some]) => [
      id,
      some.map(({ winner }) => winner),
    ]),
  );
}
