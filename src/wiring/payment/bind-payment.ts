import type { Container } from 'inversify';
import { HttpClient } from '../../adapters/http/http-client';
import { ForteTokenizer } from '../../adapters/payment/forte-tokenizer';
import { HttpPaymentsApi } from '../../adapters/payment/http-payments-api';
import { Config } from '../../domain/config';
import { Clock } from '../../ports/clock';
import { PaymentsApi } from '../../ports/payment/payments-api';
import { Tokenizer } from '../../ports/payment/tokenizer';
import { UsageLog } from '../../ports/usage-log';
import { PaymentMethods } from '../../services/payment/payment-methods';
import { provide, provideAs } from '../provide';

/** What the Add Payment Method dialog needs, in either portal. */
export function bindPayment(
  container: Container,
  portal: 'workspace' | 'franchise' = 'workspace',
): void {
  container
    .bind(Tokenizer)
    .toResolvedValue(
      (config: Config, clock: Clock) => new ForteTokenizer(config, clock, portal),
      [Config, Clock],
    )
    .inSingletonScope();
  provideAs(container, PaymentsApi, HttpPaymentsApi, [HttpClient]);
  provide(container, PaymentMethods, [Tokenizer, PaymentsApi, UsageLog]);
}
