import { render, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { aPlayer } from '../../testing/builders';
import PlayerOptions from './player-options';

it.each(['4400', 'Store 4400'])('lists the store number “%s” as Store 4400', (storeNumber) => {
  // The list draws only the rows that fit, and jsdom gives nothing a size.
  vi.spyOn(Element.prototype, 'clientHeight', 'get').mockReturnValue(400);
  const player = aPlayer({ storeNumber });
  render(<PlayerOptions id="list" options={[player]} active={0} selected={player} />);
  expect(screen.getByText(/4400/).textContent).toMatch(/^Store 4400 · /);
});
