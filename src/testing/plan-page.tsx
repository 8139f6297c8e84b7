import { fireEvent, screen } from '@testing-library/react';
import { Route, Routes } from 'react-router-dom';
import { GroupsApi } from '../ports/groups-api';
import { HoursApi } from '../ports/hours-api';
import { PlanPage } from '../ui/schedules/plan-page';
import schedules from '../wiring/features/schedules';
import { autopilotWith } from './autopilot-app';
import { renderIn } from './render';
import { installWithFakes, type WorkspaceSetup } from './test-app';

interface Setup extends WorkspaceSetup {
  plans?: object[];
  /** The rows of the hours' table. */
  stores?: object[];
  groups?: object[];
}

/** The editor at `/schedules/<path>`. */
export function openPlanPage(
  path: string,
  { plans = [], stores = [], groups = [], ...setup }: Setup = {},
) {
  const runBy = { name: null, isCaller: true };
  const app = autopilotWith({ plans: () => plans.map((plan) => ({ runBy, ...plan })) }, setup);
  const { network } = app;
  installWithFakes(app.container, schedules, (container) => {
    const api = {
      table: network.call('table', () => ({ stores })),
      groups: network.call('groups', () => groups),
    };
    for (const port of [HoursApi, GroupsApi]) container.rebind<unknown>(port).toConstantValue(api);
  });
  const view = renderIn(
    app,
    <Routes>
      <Route path="/schedules/:id" element={<PlanPage />} />
      <Route path="*" element={null} />
    </Routes>,
    `/schedules/${path}`,
  );
  view.advance();
  view.advance();
  function press(name: string | RegExp) {
    fireEvent.click(screen.getByRole('button', { name }));
    view.advance();
  }
  const saved = () => network.sent('save').at(-1)?.[0];
  function save() {
    press('Preview and save');
    press(/^Save (event|schedule)/);
    return saved();
  }
  return { ...app, ...view, press, save, saved };
}

export const type = (label: string, value: string) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });

export const previewText = () => screen.getByRole('dialog').textContent;
