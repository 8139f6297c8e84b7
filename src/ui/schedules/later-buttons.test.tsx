import { fireEvent, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { autopilotWith } from '../../testing/autopilot-app';
import { aPlayer } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { LaterButtons } from './later-buttons';

it.each([
  ['0026-03-05T19:00', 'Enter a four-digit year from 2000 to 2099'],
  ['9999-03-05T19:00', 'Enter a four-digit year from 2000 to 2099'],
  ['2027-01-15T07:59', 'That time has passed'],
  ['2027-01-15T08:00', null],
  ['2027-03-05T19:00', null],
])('for %s, has the problem %s', (value, problem) => {
  const app = autopilotWith({});
  const changes = [{ player: aPlayer(), sound: { volume: 60 } }];
  const { advance } = renderIn(app, <LaterButtons title="Louder" changes={changes} />);
  fireEvent.click(screen.getByText('Set for later'));
  advance();
  advance();
  fireEvent.change(screen.getByLabelText('When'), { target: { value } });
  fireEvent.click(screen.getByText('Plan it'));
  advance();
  expect(app.network.sent('save')).toHaveLength(problem ? 0 : 1);
  if (problem) screen.getByText(problem);
});
