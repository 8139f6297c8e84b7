import { render, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { importerFor } from '../../testing/lists';
import { MatchSummary } from './match-summary';

it('shows the stores found by name, and what was left out, unfolded', () => {
  const { type, list } = importerFor(['3', '12'], [], { 12: 'Aspen' });
  type('Name,Store\nA,12\nTotal,3');
  render(<MatchSummary {...list.state$.value} onAnswer={() => {}} />);
  const textOf = (name) => screen.getByRole('group', { name }).textContent;
  expect(['Stores found', 'Left out'].map(textOf)).toEqual(['12: Aspen', 'Total, 3']);
});
