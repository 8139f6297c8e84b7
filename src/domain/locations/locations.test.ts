import { expect, it } from 'vitest';
import { aPlayer } from '../../testing/builders';
import { limitsOf, missingFrom } from '../../testing/form-rules';
import { problemsIn } from '../shared/form';
import { categoriesOf } from './categories';
import { detailRules, NO_DETAILS } from './details';
import { overviewOf } from './overview';
import { demoRules } from './signup';

it('lists stores 1, 2, 10 in that order, each zone with its own players', () => {
  const locations = ['10', '2', '1'].map((id) => ({
    id,
    name: `Store ${id}`,
    zones: [{ id: `z${id}`, name: 'Floor' }],
  }));
  const players = [aPlayer({ zoneId: 'z2' }), aPlayer({ zoneId: 'z2' }), aPlayer({ zoneId: null })];
  expect(
    overviewOf(locations, players).map(({ id, zones, storeNumber }) => [
      id,
      zones[0].players.length,
      storeNumber,
    ]),
  ).toEqual([
    ['1', 0, ''],
    ['2', 2, '0042'],
    ['10', 0, ''],
  ]);
});

it.each([
  ['US', '', 'State is required'],
  ['US', 'ON', 'State must be one of the choices'],
  ['CA', 'ON', undefined],
  ['CA', '', 'Province is required'],
  ['GB', '', undefined],
  ['GB', 'Kent', undefined],
])('in %s, finds with the state "%s": %s', (country, state, problem) =>
  expect(problemsIn(detailRules(country, NO_DETAILS), { ...NO_DETAILS, state }).state).toBe(
    problem,
  ),
);

it('keeps a category that only the server knows', () => {
  const saved = { ...NO_DETAILS, category: 'Aquarium' };
  expect(problemsIn(detailRules('US', saved), saved).category).toBeUndefined();
});

it('offers each known category once, and no blank one', () => {
  const offered = (category) => detailRules('US', { ...NO_DETAILS, category }).category.choices;
  const known = categoriesOf('Location').map(({ name }) => [name, name]);
  expect([offered(''), offered(known[0][0])]).toEqual([known, known]);
});

it.each([
  ['2031-02-28', 'Choose today or a later day'],
  ['2031-03-01', undefined],
  ['', 'Start date is required'],
  ['20311-03-01', 'Enter a four-digit year from 2000 to 2099'],
  ['0026-03-01', 'Enter a four-digit year from 2000 to 2099'],
  ['9999-03-01', 'Enter a four-digit year from 2000 to 2099'],
])('on 1 March 2031, finds with a start on %s: %s', (startDate, problem) =>
  expect(problemsIn(demoRules('2031-03-01'), { startDate, notes: '' }).startDate).toBe(problem),
);

it('limits its texts, and requires what a location cannot do without', () => {
  const rules = detailRules('US', NO_DETAILS);
  expect(new Set(Object.values(limitsOf(rules)))).toEqual(new Set([255]));
  expect(limitsOf(demoRules(''))).toEqual({ notes: 2000 });
  expect(missingFrom(rules, NO_DETAILS)).toMatch(
    /Store name.*Category.*Phone.*Country.*Address.*City.*State.*ZIP.*First name.*Last name.*Email.*Role/i,
  );
  expect(missingFrom(detailRules('CA', NO_DETAILS), NO_DETAILS)).toMatch(/Province.*Postal code/i);
});
