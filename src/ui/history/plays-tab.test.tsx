import { screen } from '@testing-library/react';
import { NEVER, of } from 'rxjs';
import { expect, it } from 'vitest';
import { HistoryReads } from '../../services/history/history-reads';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { anOption, aPlayer, aUser } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { workspaceWith } from '../../testing/test-app';
import { PlaysTab } from './plays-tab';

it.each(['0026-03-05', '9999-03-05'])(
  "says what is wrong with %s, and shows no other day's plays",
  (day) => {
    const app = workspaceWith({ user: aUser({ options: [anOption(1, null, 'Last 5 Tracks')] }) });
    const today = { day: '2027-01-15', timeZone: 'UTC', plays: [], gaps: [] };
    app.container.bind(AutopilotLink).toConstantValue({ now: () => app.clock.now() });
    app.container
      .bind(HistoryReads)
      .toConstantValue({ roomDay: () => of(today), repeats: () => NEVER, readVotes: () => NEVER });
    renderIn(app, <PlaysTab players={[aPlayer()]} query={{ day }} />);
    expect([screen.queryByText(/2000 to 2099/) !== null, screen.queryByLabelText('Plays')]).toEqual(
      [true, null],
    );
  },
);
