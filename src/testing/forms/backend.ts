import type { Container } from 'inversify';
import { map, type Observable } from 'rxjs';
import { NO_BRIEF, type Brief } from '../../domain/creative/brief';
import type { Website } from '../../domain/creative/website';
import type { LocationDetails } from '../../domain/locations/details';
import { Failure } from '../../domain/shared/failure';
import { whole } from '../../domain/shared/listing';
import { CreativeApi } from '../../ports/creative-api';
import { Credentials } from '../../ports/credentials';
import { FranchiseApi } from '../../ports/franchise-api';
import { LocationDetailsApi } from '../../ports/location-details-api';
import { PaymentsApi } from '../../ports/payments-api';
import { SupportApi } from '../../ports/support-api';
import { Tokenizer } from '../../ports/tokenizer';
import type { FakeNetwork } from '../fake-network';

const PIER: LocationDetails = {
  name: 'Pier 9',
  category: 'Restaurant',
  phone: '617 555 0100',
  country: 'US',
  address1: '1 Elm St',
  address2: '',
  city: 'Denver',
  state: 'CO',
  postal: '80202',
  firstName: 'Ada',
  lastName: 'Reyes',
  email: 'ada@example.com',
  role: 'Owner',
};

/** The server behind the forms, which every tab of a test shares. */
export class FormsBackend {
  location = PIER;
  brief: Brief = {
    ...NO_BRIEF,
    atmosphere: 'Warm',
    genres: 'Pop',
    morning: 'low',
    afternoon: 'low',
    evening: 'high',
    explicit: 'never',
  };
  website: Website = {
    url: 'https://a.example',
    source: 'same',
    notes: '',
    position: 'bar',
    enabled: 'on',
  };
  stores = [{ id: '1', name: 'Store 1' }];
  /** Every write that was carried out, and the token that it came with. */
  readonly writes: { name: string; args: unknown[]; author: string | null }[] = [];
  /** So many of the next writes are carried out, and their replies lost. */
  lostReplies = 0;
  private signIns = 0;

  constructor(private readonly network: FakeNetwork) {}

  written(name: string): unknown[][] {
    return this.writes.filter((write) => write.name === name).map(({ args }) => args);
  }

  bind(container: Container): void {
    const read = this.network.call.bind(this.network);
    const write =
      <Args extends unknown[]>(name: string, apply?: (...args: Args) => unknown) =>
      (...args: Args): Observable<never> =>
        read(name, () => {
          this.writes.push({ name, args, author: container.get(Credentials).accessToken() });
          apply?.(...args);
          return this.lostReplies > 0 && this.lostReplies--;
        })().pipe(
          map((isLost) => {
            if (isLost) throw new Failure('timeout');
            return null as never;
          }),
        );

    container.rebind(Tokenizer).toConstantValue({
      prepare() {},
      tokenFor: read('token', () => `token-${this.network.sent('token').length}`),
    });
    container.rebind(PaymentsApi).toConstantValue({ addMethod: write('addMethod') });
    container.rebind(SupportApi).toConstantValue({ send: write('support') });
    container.rebind(FranchiseApi).toConstantValue({
      signIn: read('ownerSignIn', () => ({
        accessToken: `owner-${++this.signIns}`,
        refreshToken: null,
        expiresAt: null,
      })),
      stores: read('stores', () => whole(this.stores)),
      updatePayment: write('updatePayment'),
      activate: write('activate'),
    });
    container.rebind(LocationDetailsApi).toConstantValue({
      read: read('readLocation', () => this.location),
      save: write('saveLocation', (_id, details) => (this.location = details)),
      describeSoundSystem: write('soundSystem'),
      requestDemo: write('requestDemo'),
      skipDemo: write('skipDemo'),
    });
    container.rebind(CreativeApi).toConstantValue({
      brief: read('readBrief', () => this.brief),
      saveBrief: write('saveBrief', (_id, brief) => (this.brief = brief)),
      website: read('readWebsite', () => this.website),
      saveWebsite: write('saveWebsite', (_id, website) => (this.website = website)),
    });
  }
}
