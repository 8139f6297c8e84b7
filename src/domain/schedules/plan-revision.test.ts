import { expect, it } from 'vitest';
import { isBehind, revisionOf } from './plan-revision';

it.each([
  ['a new plan', '', undefined, undefined, false],
  ['a new plan with a stray revision', '3', undefined, undefined, false],
  ['an untouched plan', '', { revision: 4 }, 4, false],
  ['an edit of the latest revision', '4', { revision: 4 }, 4, false],
  ['an edit that a colleague has overtaken', '3', { revision: 4 }, 3, true],
])('knows the revision of %s, and whether it is behind', (_, noted, stored, revision, behind) => {
  expect(revisionOf({ revision: noted }, stored)).toBe(revision);
  expect(isBehind({ revision: noted }, stored)).toBe(behind);
});
