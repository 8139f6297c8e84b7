import { useEffectEvent, useLayoutEffect, useState } from 'react';
import { changesIn, pickFields, type FormValues } from '../../../domain/shared/form';
import { Drafts } from '../../../services/shared/drafts';
import { useService } from '../hooks/services';

const hasAny = (changes: object) => Object.keys(changes).length > 0;

/** What the user has changed of `saved`. The `kept` fields survive leaving the page. */
export function useDraft<Values extends FormValues<Values>>(
  name: string,
  saved: Values,
  kept: readonly (keyof Values)[],
) {
  const drafts = useService(Drafts);
  const [found] = useState(() => {
    const changes = changesIn((kept.length > 0 && drafts.read(name, saved)) || saved, saved);
    return pickFields(changes, (field) => kept.includes(field)) as Partial<Values>;
  });
  const [edits, setEdits] = useState(found);
  const [isRestored, setIsRestored] = useState(hasAny(found));
  const values = { ...saved, ...edits };
  const changes = changesIn(values, saved);

  // Only the changes are kept, so an old draft cannot undo a colleague's edit of another field.
  const store = useEffectEvent(() => {
    const draft = pickFields(changes, (field) => kept.includes(field));
    if (!hasAny(draft)) drafts.discard(name);
    else if (edits !== found) drafts.save(name, draft);
  });
  useLayoutEffect(() => void (kept.length && store()), [edits, kept.length]);

  return {
    values,
    hasChanges: hasAny(changes),
    isRestored,
    change: (more: Partial<Values>) => setEdits((before) => ({ ...before, ...more })),
    clear() {
      setEdits({});
      setIsRestored(false);
    },
  };
}
