import { changesIn, fieldsIn, mapFields, pickFields, type FormValues } from './form';

/** What a user has changed of a form's saved values. */
export interface Edit<Values> {
  changes: Partial<Values>;
  /**
   * For each changed field, what the server may hold unless somebody else has changed it: the value
   * that was replaced, then each that has been sent since. Empty where that is not known.
   */
  basedOn: Partial<Record<keyof Values, unknown[]>>;
}

export const NO_EDIT = { changes: {}, basedOn: {} };

export function partOf<Values>(
  { changes, basedOn }: Edit<Values>,
  isWanted: (name: keyof Values & string) => unknown,
): Edit<Values> {
  return {
    changes: pickFields(changes, isWanted),
    basedOn: pickFields(basedOn, isWanted) as Edit<Values>['basedOn'],
  };
}

const wasSent = <Values>({ basedOn }: Edit<Values>, name: keyof Values) =>
  (basedOn[name]?.length ?? 0) > 1;

export function withChanges<Values>(
  edit: Edit<Values>,
  more: Partial<Values>,
  saved: Values,
): Edit<Values> {
  const changes = { ...edit.changes, ...more };
  const basedOn = mapFields(changes, (name) => edit.basedOn[name] ?? [saved[name]]);
  return partOf(
    { changes, basedOn },
    (name) => changes[name] !== saved[name] || wasSent(edit, name),
  );
}

/** The part that needs saving. A value typed back counts, once another may have reached the server. */
export function unsavedPart<Values extends FormValues<Values>>(
  edit: Edit<Values>,
  saved: Values,
): Edit<Values> {
  const differences = changesIn({ ...saved, ...edit.changes }, saved);
  return partOf(edit, (name) => name in differences || wasSent(edit, name));
}

/** The edit in a stored draft, without what has been saved since. */
export function editIn<Values extends FormValues<Values>>(
  draft: Record<string, unknown>,
  saved: Values,
): Edit<Values> {
  const changes = changesIn({ ...saved, ...fieldsIn(draft, saved) }, saved);
  const basedOn = mapFields(changes, (name) => {
    const values: unknown = Object(draft.basedOn)[name];
    return Array.isArray(values) ? values : [];
  });
  return { changes, basedOn };
}
