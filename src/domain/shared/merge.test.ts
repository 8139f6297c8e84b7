import { expect, it } from 'vitest';
import { editIn, NO_EDIT, unsavedPart, withChanges } from './edit';
import { required } from './form';
import { Clash, clashesIn, merged, withChoice, withSent } from './merge';

const BASE = { phone: '1', city: 'Boston', genres: 'Pop\nRock' };
const RULES = { phone: required('Phone'), genres: { label: 'Genres', separator: '\n' } };
const editOf = (changes) => withChanges(NO_EDIT, changes, BASE);
const over = (edit, theirs, rules = RULES) => merged(edit, { ...BASE, ...theirs }, () => rules);

it('keeps both people’s changes, and finds no clash where they agree', () => {
  expect(over(editOf({ phone: '2' }), { city: 'Salem' })).toMatchObject({
    phone: '2',
    city: 'Salem',
  });
  expect(over(editOf({ phone: '2' }), { phone: '2 ' }).phone).toBe('2');
});

it('names each field that both changed, and no other, until the user has chosen', () => {
  const [edit, latest] = [editOf({ phone: '2' }), { ...BASE, phone: '3', city: 'Salem' }];
  expect(clashesIn(edit, latest)).toEqual(['phone']);
  expect(() => over(edit, latest)).toThrow(Clash);
  const chosen = withChoice(edit, 'phone', '2', latest);
  expect(over(chosen, latest).phone).toBe('2');
  expect(() => over(chosen, { phone: '4' })).toThrow(Clash);
});

it('merges what each has ticked and unticked in a list', () => {
  expect(over(editOf({ genres: 'Pop\nSoul' }), { genres: 'Jazz\nRock' }).genres).toBe('Jazz\nSoul');
});

it('checks the merged record', () => {
  expect(() => over(editOf({ city: 'Ely' }), { phone: '' })).toThrow(
    expect.objectContaining({
      details: expect.objectContaining({ fieldErrors: { phone: ['Phone is required'] } }),
    }),
  );
});

it('counts a value that is typed back only once another has been sent', () => {
  const edit = editOf({ city: 'Ely' });
  const typedBack = (from) => unsavedPart(withChanges(from, { city: 'Boston' }, BASE), BASE);
  expect(typedBack(edit).changes).toEqual({});
  const afterSending = typedBack(withSent(edit, { ...BASE, city: 'Ely' }));
  expect(over(afterSending, { city: 'Ely' }).city).toBe('Boston');
});

it('takes from a stored draft only the fields that still fit', () => {
  const draft = { city: 'Ely', phone: 5, gone: 'x', basedOn: { city: 'no list' } };
  expect(editIn(draft, BASE)).toEqual({ changes: { city: 'Ely' }, basedOn: { city: [] } });
});
