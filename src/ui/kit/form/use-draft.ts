import { useEffectEvent, useLayoutEffect, useState } from 'react';
import {
  editIn,
  NO_EDIT,
  partOf,
  unsavedPart,
  withChanges,
  type Edit,
} from '../../../domain/shared/edit';
import { fieldsIn, namesOf, type FormValues } from '../../../domain/shared/form';
import { Drafts } from '../../../services/shared/drafts';
import { OpenDraft } from '../../../services/shared/open-draft';
import { useService } from '../hooks/services';

const hasAny = <Values>({ changes }: Edit<Values>) => namesOf(changes).length > 0;

/** What the user has changed of `initial`. The `kept` fields survive leaving the page. */
export function useDraft<Values extends FormValues<Values>>(
  name: string,
  initial: Values,
  kept: readonly (keyof Values)[],
  prefill?: () => Partial<Values>,
) {
  const drafts = useService(Drafts);
  const keptOf = (edit: Edit<Values>) => partOf(edit, (field) => kept.includes(field));
  const [start] = useState(() => {
    const copy = new OpenDraft(drafts, name);
    const { found } = copy;
    const prefilled = found.prefilled ? fieldsIn(found.prefilled, initial) : prefill?.();
    const edit = keptOf(editIn(found, { ...initial, ...prefilled }));
    copy.beginWith(edit.changes);
    return { copy, prefilled, edit };
  });
  const { copy } = start;
  const [edit, setEdit] = useState(start.edit);
  const [prefilled, setPrefilled] = useState(start.prefilled);
  const [isRestored, setIsRestored] = useState(hasAny(start.edit));
  // What was accepted gives way to a newer `initial`.
  const over = JSON.stringify(initial);
  const [accepted, setAccepted] = useState<{ over: string; held: Values }>();
  const saved: Values = accepted?.over === over ? accepted.held : { ...initial, ...prefilled };
  const unsaved = unsavedPart(edit, saved);

  // Only the changes are kept, so an old draft cannot undo a colleague's edit of another field.
  const store = useEffectEvent(() => {
    const draft = keptOf(unsaved);
    if (!hasAny(draft)) copy.withdraw();
    else if (edit !== start.edit) copy.save(draft.changes, { basedOn: draft.basedOn, prefilled });
  });
  useLayoutEffect(() => store(), [edit]);

  return {
    copy,
    saved,
    values: { ...saved, ...edit.changes },
    unsaved,
    hasChanges: hasAny(unsaved),
    isRestored: isRestored && hasAny(unsaved),
    setEdit,
    refill: () => setPrefilled(prefill?.()),
    /** Takes these for what the server holds now. */
    accept: (held: Values) => setAccepted({ over, held }),
    change: (more: Partial<Values>) => setEdit((before) => withChanges(before, more, saved)),
    clear() {
      copy.withdraw();
      setEdit(NO_EDIT);
      setIsRestored(false);
    },
  };
}
