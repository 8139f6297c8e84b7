import { fireEvent, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { isoOf } from '../../domain/schedules/autopilot';
import { AutopilotApi } from '../../ports/autopilot-api';
import { aPlayer, START_S } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { installWithFakes, workspaceWith } from '../../testing/test-app';
import { autopilot } from '../../wiring/features/autopilot';
import board from '../../wiring/features/board';
import { LaterButtons } from './later-buttons';

it.each([
  ['0026-03-05T19:00', 0],
  ['9999-03-05T19:00', 0],
  ['2027-03-05T19:00', 1],
])('for %s, plans %s events', (value, count) => {
  const app = workspaceWith();
  const { network, container } = app;
  const link = { status: 'on', isProved: true, rateLimit: null, now: isoOf(START_S * 1000) };
  installWithFakes(container, { needs: [board, autopilot] }, () =>
    container.rebind(AutopilotApi).toConstantValue({
      link: network.call('link', () => link),
      timeZones: network.call('timeZones', () => ({})),
      save: network.call('save', () => {}),
    }),
  );
  const changes = [{ player: aPlayer(), sound: { volume: 60 } }];
  const { advance } = renderIn(app, <LaterButtons title="Louder" changes={changes} />);
  fireEvent.click(screen.getByText('Set for later'));
  advance();
  fireEvent.change(screen.getByLabelText('When'), { target: { value } });
  fireEvent.click(screen.getByText('Plan it'));
  advance();
  expect([network.sent('save').length, !!screen.queryByText(/2000 to 2099/)]).toEqual([
    count,
    !count,
  ]);
});
