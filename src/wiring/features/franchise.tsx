import { HttpFranchiseApi } from '../../adapters/franchise/http-franchise-api';
import { HttpClient } from '../../adapters/http/http-client';
import { Config } from '../../domain/shared/config';
import { AccountApi } from '../../ports/account-api';
import { Clock } from '../../ports/clock';
import { Credentials } from '../../ports/credentials';
import { FranchiseApi } from '../../ports/franchise-api';
import { TabStore } from '../../ports/store';
import { Activation } from '../../services/franchise/activation';
import { Autosave } from '../../services/franchise/autosave';
import { OwnerSession } from '../../services/franchise/owner-session';
import { PaymentUpdates } from '../../services/franchise/payment-updates';
import { TransferReader } from '../../services/franchise/transfer-reader';
import { Visitors } from '../../services/franchise/visitors';
import { AddedMethods } from '../../services/payment/added-methods';
import { PaymentMethods } from '../../services/payment/payment-methods';
import { Releases } from '../../services/releases/releases';
import { Drafts } from '../../services/shared/drafts';
import { Scope } from '../../services/shared/scope';
import { ActivationPage } from '../../ui/franchise/activation-page';
import { TransferSummarySlot } from '../../ui/franchise/slots';
import { UpdatePage } from '../../ui/franchise/update-page';
import { lazyView } from '../../ui/kit/states/lazy-view';
import type { FeatureWithPages } from '../boot/feature';
import { provide, provideAs } from '../boot/provide';
import payment from './payment';
import visitors from './visitors';

// The list reader comes with it, and most activations are no transfer.
const TransferSummary = lazyView(() => import('./transfer'));

export default {
  needs: [payment, visitors],
  bind(container) {
    provideAs(container, FranchiseApi, HttpFranchiseApi, [HttpClient, Clock]);
    provide(container, OwnerSession, [FranchiseApi, AccountApi, Credentials, Visitors, Scope]);
    provide(container, PaymentUpdates, [
      PaymentMethods,
      AddedMethods,
      FranchiseApi,
      Visitors,
      Config,
      TabStore,
    ]);
    provide(container, Autosave, [Drafts, Clock, Scope]);
    provide(container, Activation, [FranchiseApi, Clock, TabStore, Visitors, Releases, Scope]);
    provide(container, TransferReader, []);
    container.bind(TransferSummarySlot).toConstantValue({ View: TransferSummary });
  },
  pages: { activation: <ActivationPage />, paymentUpdate: <UpdatePage /> },
} satisfies FeatureWithPages<'franchise'>;
