import { expect, it } from 'vitest';
import { readStoreNumbers } from './store-numbers';

it.each([
  ['Store 1201, Store 1202 and 1205 - 1208', '1201,1202,1205,1206,1207,1208'],
  ['#0042 & no. 0043; stores 0098–0101.', '0042,0043,0098,0099,0100,0101'],
  ['- 1201\n- 1205\n* 7 to 9', '1201,1205,7,8,9'],
  ['No.1201, N° 1202', '1201,1202'],
  ['12B\t12B / Store14', '12B,14'],
])('reads %j as %s', (typed, list) => {
  expect(readStoreNumbers(typed)).toEqual({ numbers: list.split(','), problem: null });
});

it.each([
  ['1201 and the Boston one', '“the”'],
  ['1208 - 1205', '“1208-1205”'],
  ['1205-08', '“1205-08”'],
  ['1 - 99999999999', '“1-99999999999”'],
  ['1205 -', '“1205-”'],
])('names what it cannot read in %j', (typed, part) =>
  expect(readStoreNumbers(typed).problem).toContain(part),
);
