export interface ReferenceId {
  id: number;
  /** Made up here. On a live server it would name another place, or none. */
  isProvisional: boolean;
}

// Well clear of 1 and 42, the two ids that are known.
const FIRST_PROVISIONAL_ID = 1001;

export function referenceId(
  code: string,
  realIds: Record<string, number>,
  allCodes: string[],
): ReferenceId {
  const id = realIds[code];
  return id === undefined
    ? { id: FIRST_PROVISIONAL_ID + allCodes.indexOf(code), isProvisional: true }
    : { id, isProvisional: false };
}
