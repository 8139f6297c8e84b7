import { act, render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import type { ReactNode } from 'react';
import { MemoryRouter, useLocation } from 'react-router-dom';
import { ServicesContext, type Services } from '../ui/kit/hooks/services';
import type { FakeClock } from './fake-clock';

/** Shows a view over a test area's services. */
export function renderIn(
  area: { container: Services; clock?: FakeClock },
  view: ReactNode,
  path = '/',
) {
  let address = path;
  function AddressSpy() {
    const { pathname, search } = useLocation();
    address = pathname + search;
    return null;
  }
  const rendered = render(
    <ServicesContext value={area.container}>
      <MemoryRouter initialEntries={[path]}>
        {view}
        <AddressSpy />
      </MemoryRouter>
    </ServicesContext>,
  );
  return {
    ...rendered,
    user: userEvent.setup({ delay: null }),
    advance: (ms?: number) => act(() => area.clock?.advance(ms)),
    address: () => address,
  };
}
