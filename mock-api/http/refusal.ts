/** Thrown by a handler to answer without having changed anything. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly body: Record<string, unknown>,
  ) {
    super(`Refused with status ${status}`);
  }
}

export const STATUS_MESSAGES = {
  401: 'Unauthenticated.',
  403: 'This action is unauthorized.',
  404: 'Not Found.',
  419: 'CSRF token mismatch.',
  422: 'The given data was invalid.',
  429: 'Too Many Attempts.',
  500: 'Server Error',
  501: 'Not Implemented.',
  503: 'Service Unavailable',
};

export const refusal = (status: keyof typeof STATUS_MESSAGES): Refusal =>
  new Refusal(status, { message: STATUS_MESSAGES[status] });

export type FieldErrors = Record<string, string[]>;

export function invalid(errors: FieldErrors): Refusal {
  const message = Object.values(errors)[0]?.[0] ?? STATUS_MESSAGES[422];
  return new Refusal(422, { message, errors });
}

export function found<Row>(row: Row | undefined): Row {
  if (row === undefined) throw refusal(404);
  return row;
}

export const refusedWith = (status: number, message: string): Refusal =>
  new Refusal(status, { message });
