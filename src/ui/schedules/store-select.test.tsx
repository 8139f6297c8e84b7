import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { autopilotWith } from '../../testing/autopilot-app';
import { aPlayer } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { StoreSelect } from './store-select';

const players = ['10', '2', '1'].map((id) => aPlayer({ foreignId: id, title: `Pier ${id}` }));

it.each([
  [undefined, ['Pier 1', 'Pier 2', 'Pier 10']],
  [
    ['1-10', '1-2'],
    ['Pier 2', 'Pier 10', 'Pier 1'],
  ],
])('with %j first, offers %j', (first, expected) => {
  const props = { players, first, value: '', onChange: () => {} };
  renderIn(autopilotWith({}), <StoreSelect label="Store" {...props} />);
  expect(screen.getAllByRole('option').map((one) => one.textContent)).toEqual(expected);
});
