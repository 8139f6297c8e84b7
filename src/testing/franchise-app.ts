import { TokenFailure } from '../domain/payment/payment-failure';
import { whole } from '../domain/shared/listing';
import { FranchiseApi } from '../ports/franchise-api';
import { PaymentsApi } from '../ports/payments-api';
import { Tokenizer } from '../ports/tokenizer';
import franchise from '../wiring/features/franchise';
import { inArea, testApp, type AppSetup } from './test-app';

/** The franchise portal's services, and the dialog's, over fake ports. */
export function franchiseApp(setup?: AppSetup) {
  const app = inArea(testApp(setup), franchise);
  const { container, network } = app;
  const provider = { refusal: '' };
  const done = () => undefined;
  container.rebind(Tokenizer).toConstantValue({
    prepare: done,
    tokenFor: network.call('token', () => {
      if (provider.refusal) throw new TokenFailure(provider.refusal);
      return `token-${network.sent('token').length}`;
    }),
  });
  container.rebind(PaymentsApi).toConstantValue({ addMethod: network.call('addMethod', done) });
  container.rebind(FranchiseApi).toConstantValue({
    signIn: network.call('ownerSignIn', () => ({
      accessToken: 'owner',
      refreshToken: null,
      expiresAt: null,
    })),
    stores: network.call('stores', () => whole([{ id: '1', name: 'Store 1' }])),
    updatePayment: network.call('updatePayment', done),
    activate: network.call('activate', done),
  });
  return { ...app, provider };
}
