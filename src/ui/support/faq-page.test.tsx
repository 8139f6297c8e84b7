import { fireEvent, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { renderIn } from '../../testing/render';
import { workspaceWith } from '../../testing/test-app';
import { FaqPage } from './faq-page';

const search = (value) => fireEvent.change(screen.getByRole('searchbox'), { target: { value } });
const entries = () => [...document.querySelectorAll('details')];

it('shows the best answer first, and open', () => {
  renderIn(workspaceWith({}), <FaqPage />, '/support/faq?q=invoice');
  expect(entries()[0].textContent).toMatch(/^Where can I get an invoice/);
  search('music stopped');
  expect(entries().filter(({ open }) => open)).toEqual([entries()[0]]);
  expect(entries()[0].textContent).toMatch(/^Why is there no music/);
});

it('keeps every topic until there is a word to look for, and says when none is found', () => {
  renderIn(workspaceWith({}), <FaqPage />, '/support/faq');
  search('how do I');
  screen.getByRole('heading', { name: 'Billing' });
  search('zebra');
  expect([entries(), screen.getByText('0 answers').role]).toEqual([[], 'status']);
});
