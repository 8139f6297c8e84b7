import { useState, type ReactElement } from 'react';
import { PassQuestion, type Question } from './pass-question';

/** The way to ask about some passes, and the dialog that then does. */
export function useQuestion(): [(question: Question) => void, ReactElement | null] {
  const [asked, setAsked] = useState<Question | null>(null);
  // A write may end after its dialog has given way to another.
  const close = () => setAsked((now) => (now === asked ? null : now));
  return [setAsked, asked && <PassQuestion {...asked} onClose={close} />];
}
