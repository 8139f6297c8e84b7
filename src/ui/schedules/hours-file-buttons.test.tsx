import { fireEvent, screen, within } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { Failure } from '../../domain/shared/failure';
import { HoursApi } from '../../ports/hours-api';
import { autopilotWith } from '../../testing/autopilot-app';
import { hoursTableOf, playersAt } from '../../testing/hours-import';
import { renderIn } from '../../testing/render';
import { installWithFakes } from '../../testing/test-app';
import { hoursFile } from '../../wiring/features/hours-file';
import '../../wiring/features/hours-import';
import { openingHours } from '../../wiring/features/opening-hours';
import { HoursFileButtons } from './hours-file-buttons';

const players = playersAt([
  ['12', 'Aspen'],
  ['13', 'Boise'],
]);
const table = hoursTableOf({
  players: ['1-1', '1-2'],
  week: [{ days: [1, 2, 3, 4, 5, 6, 7], start: '10:00', end: '18:00' }],
});

async function pasting(text: string, setEach: () => string[]) {
  const app = autopilotWith({}, { players });
  installWithFakes(app.container, { needs: [openingHours, hoursFile] }, (container) =>
    container.rebind<unknown>(HoursApi).toConstantValue({
      table: app.network.call('table', () => table),
      setEach: app.network.call('setEach', setEach),
    }),
  );
  const onImported = vi.fn();
  const { advance } = renderIn(app, <HoursFileButtons {...{ players, table, onImported }} />);
  advance();
  fireEvent.click(screen.getByText('Import'));
  fireEvent.change(await screen.findByLabelText('Or paste a table'), { target: { value: text } });
  function save() {
    fireEvent.click(screen.getByText('Save hours for 1 store'));
    advance();
    advance();
  }
  return { app, advance, onImported, save };
}

const refuse = (): never => {
  throw new Failure('refused', { serverMessage: 'Aspen is not all yours.' });
};

it('asks, shows what will change, and saves only on a press', async () => {
  const { app, onImported, save } = await pasting('Store,Daily\n12,7-11\n13,soon', () => ['Short']);
  expect(screen.getByText<HTMLButtonElement>('Save hours').disabled).toBe(true);
  expect(screen.getByRole('alert').textContent).toContain('Row 3 (13: Boise): “soon”');
  fireEvent.click(screen.getByLabelText('7:00 AM to 11:00 PM'));
  const rows = within(screen.getByLabelText('What will change')).getAllByRole('row');
  expect(rows.slice(1).map((row) => [...row.children].map((cell) => cell.textContent))).toEqual([
    ['12: Aspen'],
    ['Every day', '10:00 AM to 6:00 PM', '7:00 AM to 11:00 PM'],
  ]);
  expect(app.network.sent('setEach')).toEqual([]);
  save();
  expect(app.network.sent('setEach')).toHaveLength(1);
  expect(onImported.mock.calls).toEqual([
    [['Left out of the import: Row 3. Press Import to see why.', 'Short']],
  ]);
  expect(screen.queryByRole('dialog')).toBeNull();
});

it('keeps the table and says why when saving fails', async () => {
  const { onImported, save } = await pasting('Store,Daily\n12,9-5', refuse);
  save();
  expect(screen.getByRole('alert').textContent).toContain(
    'Nothing was savedAspen is not all yours.',
  );
  expect(screen.getByLabelText<HTMLTextAreaElement>('Or paste a table').value).toContain(
    '12,9-5',
    () => [],
  );
  expect(onImported).not.toHaveBeenCalled();
});

it('tells of a failure that comes after the dialog was closed', async () => {
  const { app, advance } = await pasting('Store,Daily\n12,9-5', refuse);
  fireEvent.click(screen.getByText('Save hours for 1 store'));
  fireEvent.click(screen.getByText('Close'));
  advance();
  advance();
  expect(app.toasts.map(({ message }) => message)).toEqual(['Nothing was saved']);
});

it('names the rows that it left out in the order of the file', async () => {
  const { onImported, save } = await pasting('Store,Daily\n999,9-5\n13,soon\n12,9-5', () => []);
  save();
  expect(onImported.mock.calls[0][0][0]).toMatch('Row 2 · Row 3');
});
