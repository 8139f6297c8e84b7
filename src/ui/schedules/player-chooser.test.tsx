import { fireEvent, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { autopilotWith } from '../../testing/autopilot-app';
import { aPlayer } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { PlayerChooser } from './player-chooser';

const PLAYERS = [
  { title: 'Barton - Patio', storeNumber: '112' },
  { title: 'Old Town - Bar', storeNumber: '0012' },
  { title: '12 Quay - Hall', storeNumber: '120', mixName: 'Bar Classics' },
].map((more, index) => aPlayer({ foreignId: String(index), locationName: '', ...more }));

function chosenBy(value, ...ticks) {
  let chosen = [];
  const props = { players: PLAYERS, onChoose: (some) => (chosen = some), onClose: () => {} };
  renderIn(autopilotWith({}), <PlayerChooser verb="Add" {...props} />);
  fireEvent.change(screen.getByRole('searchbox'), { target: { value } });
  ticks.forEach((label) => fireEvent.click(screen.getByLabelText(label)));
  fireEvent.click(screen.getByText(/^Add \d/));
  return chosen.map(({ storeNumber }) => storeNumber).join(' ');
}

it.each([
  ['', [], '120 112 0012'],
  ['12', [], '0012'],
  ['bar', [], '0012'],
  ['old town - bar', [], '0012'],
  ['bart', [], ''],
  ['bar', ['Barton - Patio'], '0012 112'],
  ['bar', ['Select all 3 found'], '0012 120 112'],
])('for "%s" and the ticks %j, chooses "%s"', (query, ticks, expected) =>
  expect(chosenBy(query, ...ticks)).toBe(expected),
);

it('offers stores 1, 2 and 10 in that order', () => {
  const players = ['10', '2', '1'].map((id) => aPlayer({ foreignId: id, title: `Pier ${id}` }));
  const props = { players, onChoose: () => {}, onClose: () => {} };
  renderIn(autopilotWith({}), <PlayerChooser verb="Add" {...props} />);
  expect(screen.getByRole('dialog').textContent).toContain('Pier 1Pier 2Pier 10');
});
