import { act } from '@testing-library/react';
import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { filter, Subject } from 'rxjs';
import { WebStore } from '../../adapters/browser/web-store';
import { Credentials } from '../../ports/credentials';
import { Scope } from '../../services/shared/scope';
import { workspace } from '../../wiring/areas/workspace';
import type { Feature } from '../../wiring/boot/feature';
import { bindPortal } from '../../wiring/boot/root-container';
import creative from '../../wiring/features/creative';
import franchise from '../../wiring/features/franchise';
import locations from '../../wiring/features/locations';
import payment from '../../wiring/features/payment';
import support from '../../wiring/features/support';
import { memoryStorage } from '../fake-browser';
import { FakeClock } from '../fake-clock';
import { FakeNetwork } from '../fake-network';
import { FakeServer } from '../fake-server';
import { screenIn } from '../faults/screen';
import { renderIn } from '../render';
import { inArea, testRoot } from '../test-app';
import { FormsBackend } from './backend';

const CONFIG = { assumedWrites: true, payment: { sandbox: true } };

const AREAS: Record<'workspace' | 'franchise', Feature> = {
  workspace: { needs: [workspace, locations, creative, support, payment] },
  franchise: { needs: [{ bind: (container) => bindPortal(container, 'franchise') }, franchise] },
};

/** One tab's view of the browser's storage. The others hear of a change when time next passes. */
class SharedStore extends WebStore {
  readonly heard = new Subject<string>();
  readonly unheard: string[] = [];
  isClosed = false;

  constructor(
    items: Map<string, string>,
    private readonly all: SharedStore[],
  ) {
    super(() => memoryStorage(items));
    all.push(this);
  }

  override write(name: string, value: unknown): boolean {
    if (this.isClosed) return false;
    if (JSON.stringify(this.read(name)) !== JSON.stringify(value)) this.announce(name);
    return super.write(name, value);
  }

  override remove(name: string): void {
    if (this.isClosed) return;
    if (this.read(name) !== null) this.announce(name);
    super.remove(name);
  }

  override changedElsewhere(prefix: string) {
    return this.heard.pipe(filter((name) => name.startsWith(prefix)));
  }

  private announce(name: string): void {
    for (const other of this.all) if (other !== this) other.unheard.push(name);
  }
}

/** A browser whose tabs share their storage, a clock and a server. */
export class TestBrowser {
  readonly items = new Map<string, string>();
  readonly clock = new FakeClock();
  readonly network = new FakeNetwork(this.clock);
  readonly server = new FakeServer(this.network, this.clock);
  readonly backend = new FormsBackend(this.network);
  private readonly stores: SharedStore[] = [];

  constructor() {
    this.server.locations = [{ id: '10', name: 'Pier 9', zones: [{ id: '21', name: 'Bar' }] }];
  }

  /** Time passes for the server, and no tab hears of another yet. */
  advance(ms = 0): void {
    act(() => this.clock.advance(ms));
  }

  /** Everything that is on its way arrives, and so does what that leads a view to ask for. */
  settle(ms = 0): void {
    this.advance(ms);
    for (const store of this.stores) {
      act(() => store.unheard.splice(0).forEach((name) => store.heard.next(name)));
    }
    this.advance();
  }

  openTab(area: keyof typeof AREAS) {
    const store = new SharedStore(this.items, this.stores);
    const app = testRoot({ config: CONFIG, store: store as never, clock: this.clock });
    const credentials = app.root.get(Credentials);
    if (area === 'workspace' && !credentials.accessToken())
      credentials.save({ accessToken: 'token', refreshToken: null, expiresAt: null });
    this.server.bind(app.root);
    const opened = inArea(app, AREAS[area], (container) => {
      this.server.bind(container);
      if (area === 'workspace') this.server.bindWorkspace(container);
      this.backend.bind(container);
    });
    this.advance();

    let view: ReturnType<typeof renderIn> | undefined;
    const leave = () => {
      view?.unmount();
      view = undefined;
    };
    return {
      ...opened,
      ...screenIn(() => view?.container ?? document.createElement('div')),
      leave,
      address: () => view?.address(),
      /** The page stays when it navigates, as a slow phone's does for a while. */
      show: (page: ReactNode) => {
        leave();
        const routes = (
          <Routes>
            <Route path="*" element={page} />
          </Routes>
        );
        view = renderIn(opened, routes);
        this.advance();
      },
      /** Whatever it had on its way changes nothing here any more. */
      close() {
        store.isClosed = true;
        store.heard.complete();
        leave();
        opened.get(Scope).end();
      },
    };
  }
}

export type Tab = ReturnType<TestBrowser['openTab']>;
