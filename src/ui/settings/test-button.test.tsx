import { fireEvent, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { Alerting } from '../../services/history/alerting';
import { renderIn } from '../../testing/render';
import { workspaceWith } from '../../testing/test-app';
import { TestButton } from './test-button';

it('sends one message for a double click, though the answer comes between its halves', () => {
  const app = workspaceWith();
  const test = app.network.call('test', () => ({ status: 'delivered', result: 'OK' }));
  app.container.bind(Alerting).toConstantValue({ test });
  const { advance } = renderIn(app, <TestButton to="mail" label="Test" />);
  for (const detail of [1, 2]) {
    fireEvent.click(screen.getByText('Test'), { detail });
    advance();
  }
  expect(app.network.sent('test')).toHaveLength(1);
});
