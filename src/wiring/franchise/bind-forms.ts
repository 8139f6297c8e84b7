import type { Container } from 'inversify';
import { HttpFranchiseApi } from '../../adapters/franchise/http-franchise-api';
import { HttpClient } from '../../adapters/http/http-client';
import { Config } from '../../domain/config';
import { AccountApi } from '../../ports/account-api';
import { Clock } from '../../ports/clock';
import { Credentials } from '../../ports/credentials';
import { FranchiseApi } from '../../ports/franchise/franchise-api';
import { Store } from '../../ports/store';
import { Drafts } from '../../services/drafts';
import { Activation } from '../../services/franchise/activation';
import { ActivationDraft } from '../../services/franchise/activation-draft';
import { OwnerSession } from '../../services/franchise/owner-session';
import { PaymentUpdates } from '../../services/franchise/payment-updates';
import { PaymentMethods } from '../../services/payment/payment-methods';
import { Scope } from '../../services/scope';
import { bindPayment } from '../payment/bind-payment';
import { provide, provideAs } from '../provide';

const ANONYMOUS_AUTHOR = { current: () => ({ id: 'visitor' }) };

export function bindFranchiseForms(container: Container): void {
  bindPayment(container, 'franchise');
  container.bind(Drafts).toConstantValue(new Drafts(container.get(Store), ANONYMOUS_AUTHOR));
  provideAs(container, FranchiseApi, HttpFranchiseApi, [HttpClient, Clock]);
  provide(container, OwnerSession, [FranchiseApi, AccountApi, Credentials, Scope]);
  provide(container, PaymentUpdates, [PaymentMethods, FranchiseApi, Config]);
  provide(container, ActivationDraft, [Drafts, Clock, Scope]);
  provide(container, Activation, [FranchiseApi, ActivationDraft, Clock, Scope]);
}
