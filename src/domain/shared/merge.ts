import { partOf, type Edit } from './edit';
import { Failure } from './failure';
import {
  cleaned,
  mapFields,
  namesOf,
  problemsIn,
  type FormRules,
  type FormValues,
  type Problems,
} from './form';

/** Somebody else's changes do not go with the user's, so nothing was sent. */
export class Clash<Values = object> extends Failure {
  constructor(problems: Problems<Values> = {}) {
    const fieldErrors = mapFields(problems, (name) => [String(problems[name])]);
    super('refused', {
      serverMessage: 'Somebody else has changed this since you opened it.',
      fieldErrors,
    });
  }
}

const isSame = (one: unknown, other: unknown) => String(one).trim() === String(other).trim();

/** Their list, with what the user has ticked and without what the user has unticked. */
function mergedList(bases: unknown[], mine: unknown, theirs: unknown, separator: string): string {
  const itemsOf = (list: unknown) => new Set(String(list).split(separator).filter(Boolean));
  const [before, myItems, theirItems] = [bases.map(itemsOf), itemsOf(mine), itemsOf(theirs)];
  const isMyChange = (item: string) => before.some((base) => base.has(item) !== myItems.has(item));
  return [...new Set([...myItems, ...theirItems])]
    .filter((item) => (isMyChange(item) ? myItems : theirItems).has(item))
    .sort()
    .join(separator);
}

/** The fields that somebody else has changed too, to another value. */
export const clashesIn = <Values>({ changes, basedOn }: Edit<Values>, latest: Values) =>
  namesOf(changes).filter(
    (name) => ![changes[name], ...(basedOn[name] ?? [])].some((own) => isSame(own, latest[name])),
  );

/** The user has seen their value of this field, and wants `value`. */
export const withChoice = <Values>(
  { changes, basedOn }: Edit<Values>,
  name: keyof Values,
  value: unknown,
  latest: Values,
): Edit<Values> => ({
  changes: { ...changes, [name]: value },
  basedOn: { ...basedOn, [name]: [latest[name]] },
});

/** The edit as it stands against the latest record: lists are merged, and what is saved drops out. */
export function rebased<Values>(
  edit: Edit<Values>,
  latest: Values,
  rules: FormRules<Values>,
): Edit<Values> {
  const merged = clashesIn(edit, latest).reduce((soFar, name) => {
    const [separator, bases] = [rules[name]?.separator, edit.basedOn[name]];
    if (separator === undefined || !bases?.length) return soFar;
    const list = mergedList(bases, edit.changes[name], latest[name], separator);
    return withChoice(soFar, name, list, latest);
  }, edit);
  return partOf(merged, (name) => !isSame(merged.changes[name], latest[name]));
}

/** Notes the values that are about to go out, so that they are not taken for a colleague's. */
export const withSent = <Values>(
  { changes, basedOn }: Edit<Values>,
  sent: Values,
): Edit<Values> => ({
  changes,
  basedOn: mapFields(changes, (name) => [...new Set([...(basedOn[name] ?? []), sent[name]])]),
});

/** The record to save: the user's changes over the latest one, checked again. Throws a `Clash`. */
export function merged<Values extends FormValues<Values>>(
  edit: Edit<Values>,
  latest: Values,
  rulesFor: (values: Values, saved: Values) => FormRules<Values>,
): Values {
  const mine = rebased(edit, latest, rulesFor(latest, latest));
  if (clashesIn(mine, latest).length) throw new Clash();
  const values = { ...latest, ...mine.changes };
  const rules = rulesFor(values, latest);
  const problems = problemsIn(rules, values);
  if (namesOf(problems).length) throw new Clash(problems);
  return cleaned(values, rules);
}
