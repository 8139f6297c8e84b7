import * as v from 'valibot';

/** A request that is turned down, in words for its user. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly details: { field?: string; code?: 'no-link' | 'not-proved' | 'changed' } = {},
  ) {
    super(message);
  }

  /** In the shape of the API's own errors, which the portal reads already. */
  get body() {
    const { field, code } = this.details;
    return {
      message: this.message,
      reason: code,
      field,
      errors: field && { [field]: [this.message] },
    };
  }
}

export const invalid = (field: string, message: string): Problem =>
  new Problem(422, message, { field });

/** The message never quotes the value, which could be a password. */
export function parsed<T>(schema: v.GenericSchema<unknown, T>, input: unknown): T {
  const message = ({ expected, received }: v.BaseIssue<unknown>) =>
    expected === 'never'
      ? 'is not a known field'
      : received === 'undefined'
        ? 'is required'
        : `must be ${expected ?? 'valid'}`;
  const result = v.safeParse(schema, input, { abortEarly: true, message });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue) ?? 'body';
  throw invalid(field, `${field} ${issue.message}.`);
}

export const notYours = (player: string): Problem =>
  new Problem(403, `Player ${player} is not one of yours.`, { field: 'players' });
