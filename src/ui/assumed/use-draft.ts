import { useEffect, useState } from 'react';
import { changesIn, type TextValues } from '../../domain/assumed/form-rules';
import { Drafts } from '../../services/drafts';
import { useService } from '../kit/services';
import { useUnsavedInput } from '../kit/use-unsaved-input';

const hasAny = (changes: object) => Object.keys(changes).length > 0;

/** A form's values, which survive leaving the page. */
export function useDraft<Values extends TextValues<Values>>(name: string, initial: Values) {
  const drafts = useService(Drafts);
  const [saved, setSaved] = useState(initial);
  const [values, setValues] = useState(() => drafts.read(name, initial) ?? initial);
  const hasChanges = hasAny(changesIn(values, saved));
  const [isRestored, setIsRestored] = useState(hasChanges);
  useUnsavedInput(hasChanges);

  // Only the changes are kept, so an old draft cannot undo a colleague's edit of another field.
  useEffect(() => {
    const changes = changesIn(values, saved);
    if (hasAny(changes)) drafts.save(name, changes);
    else drafts.discard(name);
  }, [drafts, name, values, saved]);

  return {
    values,
    hasChanges,
    isRestored,
    change: (changes: Partial<Values>) => setValues((before) => ({ ...before, ...changes })),
    discard() {
      drafts.discard(name);
      setValues(saved);
      setIsRestored(false);
    },
    /** Also works once the page has gone, as a write can outlast it. */
    noteSaved(sent: Values) {
      drafts.discard(name);
      setSaved(sent);
      setIsRestored(false);
    },
  };
}
