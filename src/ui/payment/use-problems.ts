import { useId, useState } from 'react';
import type { Problem } from '../../domain/payment/form-fields';
import { drawAttention } from './draw-attention';

/** A problem shows once the user has tried to submit with it, and goes as soon as it is put right. */
export function useProblems(problems: Problem[]) {
  const prefix = useId();
  const [attempt, setAttempt] = useState({ count: 0, fields: [] as string[] });
  const shown = problems.filter(({ field }) => attempt.fields.includes(field));
  return {
    shown,
    attempts: attempt.count,
    /** Spread this onto the field's control. */
    at: (field: string) => ({
      id: prefix + field,
      error: shown.find((problem) => problem.field === field)?.message,
    }),
    goTo: (field: string) => drawAttention(document.getElementById(prefix + field)),
    /** True when the form may be sent. */
    check(latest = problems): boolean {
      setAttempt({ count: attempt.count + 1, fields: latest.map(({ field }) => field) });
      return !latest.length;
    },
  };
}

export type Problems = ReturnType<typeof useProblems>;
