import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { anOffPlanRoom } from '../../testing/autopilot-app';
import { showWithGroups } from '../../testing/groups-app';
import overview from '../../wiring/features/overview';

it('names the rooms off plan of the shared group alone', async () => {
  const { settle } = await showWithGroups(overview.pages.overview, '/overview?sharedGroup=north', {
    answers: { offPlan: () => ['1-2', '1-4'].map((player) => anOffPlanRoom({ player })) },
  });
  await settle();
  expect(screen.getByText('1 room is off plan')).toBeTruthy();
});
