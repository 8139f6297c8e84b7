export const SUCCESS = { code: 200, success: 1, message: 'OK' };

/** PHP writes an empty map as `[]`. */
export const phpMap = <Value>(entries: [string, Value][]) =>
  entries.length === 0 ? [] : Object.fromEntries(entries);

export const ok = (data: object = []) => ({ ...SUCCESS, data });
