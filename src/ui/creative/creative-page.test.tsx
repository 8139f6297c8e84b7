import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { aPlayer, START_S } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { workspaceWith } from '../../testing/test-app';
import { CreativePage } from './creative-page';

it('shows how each room sounds now, and nothing old for one that is offline', () => {
  const zones = ['1', '2', '3', '4'].map((id) => ({ id: `2${id}`, name: `Zone ${id}` }));
  const app = workspaceWith({
    players: [
      aPlayer({ mixId: '31', mixName: 'Friday Lift' }),
      aPlayer({ foreignId: '2', lastCheckin: START_S - 7200 }),
      aPlayer({ foreignId: '3', mixName: 'NO_LIST', track: null }),
    ],
    prepare: ({ server }) => (server.locations = [{ id: '10', name: 'Quay', zones }]),
  });
  renderIn(app, <CreativePage />);
  expect(screen.getAllByRole('listitem').map(({ textContent }) => textContent)).toEqual([
    'Zone 1QuayPaper LanternsThe Low TidesFriday Lift',
    'Zone 2QuayOffline',
    'Zone 3QuayNothing is playingNo playlist',
    'Zone 4QuayNo player',
  ]);
});
