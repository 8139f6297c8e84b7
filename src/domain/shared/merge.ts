import { Failure } from './failure';
import { changesIn, namesOf, pickFields, type TextValues } from './form';

/** Somebody else has changed fields that the user changed too, so nothing was sent. */
export class Clash extends Failure {
  constructor(readonly theirs: Record<string, string>) {
    super('refused', { serverMessage: 'Somebody else has changed this since you opened it.' });
  }
}

/** The user's changes to `base`, laid over the record as it is now. Throws a `Clash`. */
export function merged<Values extends TextValues<Values>>(
  base: Values,
  mine: Values,
  latest: Values,
): Values {
  const myChanges = changesIn(mine, base);
  const [theirChanges, differences] = [changesIn(latest, base), changesIn(latest, mine)];
  const clashes = pickFields(
    latest,
    (name) => name in myChanges && name in theirChanges && name in differences,
  );
  if (namesOf(clashes).length) throw new Clash(clashes as Record<string, string>);
  return { ...latest, ...myChanges };
}
