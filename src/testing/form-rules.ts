import { mapFields, pickFields, problemsIn, type FieldRule } from '../domain/shared/form';
import { formatNumber } from '../domain/shared/text';

/** Each free-text field's limit, as found by trying it: taken at the limit, and named past it. */
export const limitsOf = (rules: Record<string, FieldRule>) =>
  mapFields(
    pickFields(rules, (name) => !rules[name]?.choices && !rules[name]?.check),
    (name) => {
      const problem = (length: number) =>
        problemsIn({ text: rules[name] }, { text: '🎵'.repeat(length) }).text;
      return [255, 2000].find(
        (limit) =>
          !problem(limit) &&
          problem(limit + 1)?.includes(`can be at most ${formatNumber(limit)} characters`),
      );
    },
  );

export const missingFrom = (rules: Record<string, FieldRule>, blank: Record<string, string>) =>
  Object.values(problemsIn(rules, blank)).join('; ');
