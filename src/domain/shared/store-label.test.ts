import { expect, it } from 'vitest';
import { storeLabel } from './store-label';

it.each([
  ['0042', 'Store 0042'],
  ['#4400', 'Store #4400'],
  ['Store 4400', 'Store 4400'],
  ['STORE#4400', 'STORE#4400'],
  ['store4400', 'store4400'],
  ['Storey 2', 'Store Storey 2'],
  ['', ''],
])('calls “%s” “%s”', (number, label) => expect(storeLabel(number)).toBe(label));
