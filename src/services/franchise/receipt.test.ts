import { expect, it } from 'vitest';
import { franchiseApp } from '../../testing/franchise-app';
import { anActivation } from '../../testing/payment-builders';
import { Activation } from './activation';

it.each(['4400', 'Store 4400'])('names the store typed as “%s” once on the receipt', (typed) => {
  const { get, clock } = franchiseApp();
  let receipt;
  get(Activation).hold({ oneTimeToken: 'token-1' });
  get(Activation)
    .submit(anActivation({ storeNumber: typed }))
    .subscribe((sent) => (receipt = sent));
  clock.advance();
  expect(receipt.stores).toEqual(['Store 4400']);
});
