import { fireEvent, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { Releases } from '../../services/releases/releases';
import { Drafts } from '../../services/shared/drafts';
import { Toasts } from '../../services/shared/toasts';
import { renderIn } from '../../testing/render';
import { workspaceWith } from '../../testing/test-app';
import { Field } from './assumed-fields';
import { AssumedForm } from './assumed-form';
import { useAssumedForm } from './use-assumed-form';

const SAVED = { name: 'Pier 9', city: 'Boston' };
const rules = () => ({
  name: { label: 'Name', isRequired: true },
  city: { label: 'City', isRequired: true },
});

function Sheet({ initial, send }) {
  const form = useAssumedForm({ name: 'sheet', initial, rules, send, failureTitle: 'Not saved' });
  return (
    <AssumedForm form={form} submitLabel="Save" email={{ subject: 'Hi', lines: [] }}>
      <Field form={form} name="name" />
      <Field form={form} name="city" />
    </AssumedForm>
  );
}

function open(workspace = workspaceWith({ config: { assumedWrites: true } }), initial = SAVED) {
  const send = workspace.network.call('save', () => null);
  const view = renderIn(workspace, <Sheet initial={initial} send={send} />);
  const draft = () => workspace.get(Drafts).read('sheet', SAVED);
  return { ...view, workspace, network: workspace.network, draft };
}

const valueOf = (label) => screen.getByLabelText(label).value;
const type = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
const submit = () => fireEvent.submit(document.querySelector('form'));

it('lays a draft over a record that has changed since, and can discard it', () => {
  const { workspace, unmount, draft } = open();
  type('Name', 'Pier 10');
  unmount();
  open(workspace, { ...SAVED, city: 'Austin' });
  expect([valueOf('Name'), valueOf('City')]).toEqual(['Pier 10', 'Austin']);
  fireEvent.click(screen.getByText('Discard draft'));
  expect([valueOf('Name'), draft()]).toEqual(['Pier 9', null]);
});

it('sends once, trimmed, and drops the draft even if the user has left', () => {
  const { network, unmount, advance, draft } = open();
  type('Name', ' Pier 10 ');
  submit();
  submit();
  unmount();
  advance();
  expect([network.sent('save'), draft()]).toEqual([[[{ name: 'Pier 10', city: 'Boston' }]], null]);
});

it('is locked while a save is under way, and holds the reload for it', () => {
  const { workspace, advance, draft } = open();
  type('Name', 'Pier 10');
  submit();
  type('City', 'Austin');
  expect([screen.getByLabelText('City').matches(':disabled'), valueOf('City')]).toEqual([
    true,
    'Boston',
  ]);
  expect(workspace.get(Releases).recoverFromMissingChunk()).toBe(false);
  advance();
  expect([screen.getByLabelText('City').matches(':disabled'), draft()]).toEqual([false, null]);
});

it('tells a user who has left of a failure, until they return', () => {
  const { workspace, network, unmount, advance } = open();
  const shown = () => workspace.get(Toasts).shown$.value.map(({ message }) => message);
  network.fail('save', 'refused');
  type('Name', 'Pier 10');
  submit();
  unmount();
  advance(60_000);
  ['a', 'b', 'c', 'd'].forEach((message) => workspace.get(Toasts).show(message));
  expect(shown()).toContain('Not saved');
  open(workspace);
  expect([shown(), valueOf('Name'), screen.getByRole('alert').textContent]).toEqual([
    ['b', 'c', 'd'],
    'Pier 10',
    expect.stringContaining('Not saved'),
  ]);
});

it('calls a time-out neither a success nor a failure', () => {
  const { network, advance, draft } = open();
  network.fail('save', 'timeout');
  type('Name', 'Pier 10');
  submit();
  advance();
  expect(document.activeElement.textContent).toContain('We cannot tell whether this arrived');
  expect(draft().name).toBe('Pier 10');
});

it('shows the server’s error at its field until that field changes', () => {
  const { network, advance } = open();
  network.fail('save', 'refused', 1, { fieldErrors: { city: ['No such city.'] } });
  submit();
  advance();
  const city = screen.getByLabelText('City');
  expect([document.activeElement, city.getAttribute('aria-invalid')]).toEqual([city, 'true']);
  type('City', 'Austin');
  expect(city.getAttribute('aria-invalid')).toBeNull();
});

it('copies the e-mail’s text, and says so only if the browser did', async () => {
  open(workspaceWith());
  submit();
  vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValueOnce(new Error('Denied'));
  fireEvent.click(screen.getByText('Copy text'));
  await screen.findByText(/would not copy it/);
  fireEvent.click(screen.getByText('Copy text'));
  await screen.findByText('Copied');
  expect(await navigator.clipboard.readText()).toBe(
    'Name: Pier 9\nCity: Boston\n\nAccount: manager@example.com',
  );
});
