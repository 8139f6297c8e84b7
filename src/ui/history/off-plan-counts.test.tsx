import { expect, it } from 'vitest';
import { aPlayer } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { workspaceWith } from '../../testing/test-app';
import { OffPlanCounts } from './off-plan-counts';

it.each([
  [0, 'No room was off plan.'],
  [1, '1 room went off plan.Store 12 times'],
  [14, '14 rooms went off plan, these most often.Store 12 times'],
])('tells of %s rooms', (playerCount, expected) => {
  const offPlan = { playerCount, worst: [{ player: '1-1', times: 2 }].slice(0, playerCount) };
  const view = <OffPlanCounts offPlan={offPlan} players={new Map([['1-1', aPlayer()]])} />;
  expect(renderIn(workspaceWith(), view).container.textContent).toBe(expected);
});
