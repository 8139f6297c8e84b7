import { expect, it } from 'vitest';
import { Activation } from '../../services/franchise/activation';
import { ACTIVATION_FORM } from '../../services/franchise/autosave';
import { Drafts } from '../../services/shared/drafts';
import { choose, field, pageText, submit, type } from '../../testing/faults/screen';
import { franchiseApp } from '../../testing/franchise-app';
import { anActivation } from '../../testing/payment-builders';
import { renderIn } from '../../testing/render';
import { ActivationPage } from './activation-page';
import { TransferSummarySlot } from './slots';

const LABEL = 'Store number(s)';

async function show(app) {
  app.get(Activation).hold({ oneTimeToken: 'token-1', label: 'CC xx111' });
  await app.get(TransferSummarySlot).View.preload(app.container);
  const view = renderIn(app, <ActivationPage />);
  type({ Signature: 'Ada Reyes' })();
  const send = () => {
    submit();
    return app.network.sent('activate').map(([{ storeNumbers }]) => storeNumbers);
  };
  return { ...app, ...view, send };
}

function transferOf(storeNumbers) {
  const app = franchiseApp();
  app.get(Drafts).save(ACTIVATION_FORM, anActivation({ isTransfer: true, storeNumbers }));
  return show(app);
}

it.each([
  ['12, 13; 14', '12,13,14'],
  ['0042\n0098-0100\n12B', '0042,0098,0099,0100,12B'],
  ['12\r\n13\n14\n', '12,13,14'],
  ['１２，１４－１５', '12,14,15'],
  ['1. 1301', '1301'],
  ['1) 1301', '1301'],
  ['3 stores: 1301, 1302, 1305', '1301,1302,1305'],
  ['No.1201', '1201'],
  ['JJ 1201', '1201'],
  ['Jimmy John’s #1201 and JJ1202', '1201,1202'],
  ['Store 1201 - Harborside', '1201'],
  ['1,201 and 1,202', '1201,1202'],
  ['101,102', '101,102'],
  ['Store #\tSeats\n1201\t40\n1202\t60\nTotal\t100', '1201,1202'],
])('shows and sends %j as %s', async (typed, list) => {
  const { send } = await transferOf(typed);
  expect(pageText()).toContain(`will be sent: ${list.replaceAll(',', ', ')}`);
  expect(send()).toEqual([list]);
});

it.each([
  ['1,201', 'One: 1201', '1201'],
  ['5, 1,201', 'Two: 1 and 201', '5,1,201'],
  ['1201\nWeek 12', 'No', '1201'],
  ['1201\t40\n1202\t60', 'Column A (1201…)', '1201,1202'],
])('sends %j only once it has asked', async (typed, answer, list) => {
  const { send } = await transferOf(typed);
  expect(send()).toEqual([]);
  expect(pageText()).toContain('Answer the question about the store numbers');
  expect(pageText()).not.toContain('will be sent');
  choose(answer)();
  expect(send()).toEqual([list]);
});

it.each([
  ['1201, Boston', '“Boston” is not a store number'],
  ['1201 and 1208-1205', '1208-1205” is not a store number'],
  [' ,; ', 'Store number(s) required'],
  ['1000-1199, 1200-1399, 1400-1599, 1600-1799, 1800', 'at most 4,000'],
])('does not send %j', async (typed, message) => {
  const { send } = await transferOf(typed);
  expect(send()).toEqual([]);
  expect(pageText()).toContain(message);
});

it('sends nothing before the list reader has arrived', () => {
  const app = franchiseApp();
  app.container.rebind(TransferSummarySlot).toConstantValue({ View: () => null });
  app.get(Drafts).save(ACTIVATION_FORM, anActivation({ isTransfer: true }));
  app.get(Activation).hold({ oneTimeToken: 'token-1', label: 'CC xx111' });
  renderIn(app, <ActivationPage />);
  type({ Signature: 'Ada Reyes' })();
  submit();
  expect(app.network.sent('activate')).toEqual([]);
  expect(pageText()).toContain('The store numbers have not been read yet');
});

it('says what it leaves out', async () => {
  await transferOf('Boston\n1201\nTotal: 1');
  expect(pageText()).toContain('Left out: Boston · Total: 1');
});

it('keeps an answer in the draft, and asks afresh about another list', async () => {
  const { store, unmount } = await transferOf('1,201');
  choose('One: 1201')();
  unmount();
  const { send } = await show(franchiseApp({ store }));
  expect(field('One: 1201').checked).toBe(true);
  type({ [LABEL]: '12,345' })();
  expect(send()).toEqual([]);
});
