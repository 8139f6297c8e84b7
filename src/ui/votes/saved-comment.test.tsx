import { act, screen } from '@testing-library/react';
import { BehaviorSubject } from 'rxjs';
import { expect, it } from 'vitest';
import { Comments } from '../../services/votes/comments';
import { renderIn } from '../../testing/render';
import { workspaceWith } from '../../testing/test-app';
import { noteOpenDialog } from '../kit/dialog/open-dialogs';
import { SavedComment } from './saved-comment';

it('does not show behind a dialog', () => {
  const app = workspaceWith();
  const justSaved$ = new BehaviorSubject({ trackTitle: 'Amber', text: 'More of this' });
  app.container.rebind(Comments).toConstantValue({ justSaved$ });
  renderIn(app, <SavedComment />);
  let close;
  act(() => void (close = noteOpenDialog('mix')));
  expect(screen.queryByText('More of this')).toBeNull();
  act(() => close());
  expect(screen.queryByText('More of this')).not.toBeNull();
});
