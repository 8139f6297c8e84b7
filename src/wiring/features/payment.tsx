import { HttpClient } from '../../adapters/http/http-client';
import { ForteTokenizer } from '../../adapters/payment/forte-tokenizer';
import { HttpPaymentsApi } from '../../adapters/payment/http-payments-api';
import { Config } from '../../domain/shared/config';
import { Clock } from '../../ports/clock';
import { CurrentPortal } from '../../ports/credentials';
import { PaymentsApi } from '../../ports/payments-api';
import { Store } from '../../ports/store';
import { Tokenizer } from '../../ports/tokenizer';
import { UsageLog } from '../../ports/usage-log';
import { Session } from '../../services/account/session';
import { AddedMethods } from '../../services/payment/added-methods';
import { PaymentMethods } from '../../services/payment/payment-methods';
import { Author } from '../../services/shared/drafts';
import { Scope } from '../../services/shared/scope';
import { lazyView } from '../../ui/kit/states/lazy-view';
import type { FeatureWithPages } from '../boot/feature';
import { provide, provideAs } from '../boot/provide';

// The franchise portal needs this feature too, and must not get the workspace with it.
const PaymentsPage = lazyView(() => import('../../ui/payment/payments-page'));

export default {
  bind(container) {
    provideAs(container, Tokenizer, ForteTokenizer, [Config, Clock, CurrentPortal]);
    provideAs(container, PaymentsApi, HttpPaymentsApi, [HttpClient]);
    provide(container, AddedMethods, [Store, Author, Clock, Scope]);
    provide(container, PaymentMethods, [Tokenizer, PaymentsApi, UsageLog, Session, AddedMethods]);
  },
  pages: { payments: <PaymentsPage /> },
} satisfies FeatureWithPages<'payment'>;
