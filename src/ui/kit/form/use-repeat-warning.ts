import { useEffect, useEffectEvent, useReducer, useRef } from 'react';
import { Drafts } from '../../../services/shared/drafts';
import type { OpenDraft } from '../../../services/shared/open-draft';
import { useService } from '../hooks/services';

const NO_ANSWER = 'No answer came when it was last sent.';
const SENT_ELSEWHERE = 'Another tab has sent a different version of it.';

interface Options {
  /** Null while the form holds no changes. */
  copy: OpenDraft | null;
  /** A reason that the draft does not know of. */
  otherDoubt: () => string | null | undefined;
  /** The form is saying that its outcome is unknown, and that is warning enough. */
  isTold: boolean;
  /** Called whenever another tab has changed a draft. */
  onNews: () => void;
}

/** Why sending might do a thing twice, and whether the user knows of that. */
export function useRepeatWarning({ copy, otherDoubt, isTold, onNews }: Options) {
  const drafts = useService(Drafts);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const isWarned = useRef(false);
  useEffect(() => void (isWarned.current ||= isTold), [isTold]);

  const hear = useEffectEvent(() => {
    isWarned.current = false;
    onNews();
    redraw();
  });
  useEffect(() => {
    const subscription = drafts.changedElsewhere().subscribe(() => hear());
    return () => subscription.unsubscribe();
  }, [drafts]);

  const doubt = () =>
    otherDoubt() ??
    (copy?.sentElsewhere() ? SENT_ELSEWHERE : copy?.mayHaveBeenSent() ? NO_ANSWER : null);
  return {
    doubt,
    agree: () => void (isWarned.current = true),
    /** An agreement is good for one write. */
    allowsWrite() {
      const isAllowed = isWarned.current || doubt() === null;
      isWarned.current = false;
      return isAllowed;
    },
  };
}
