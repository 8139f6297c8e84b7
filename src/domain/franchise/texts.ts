/** The named fields of anything, where they hold text. */
export const textsIn = <Name extends string>(
  source: unknown,
  names: readonly Name[],
): Partial<Record<Name, string>> =>
  Object.fromEntries(
    names
      .map((name) => [name, Object(source)[name]])
      .filter(([, value]) => typeof value === 'string'),
  );
