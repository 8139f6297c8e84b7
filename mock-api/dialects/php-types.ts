const sqlTime = (epochS: number) =>
  new Date(epochS * 1000).toISOString().slice(0, 19).replace('T', ' ');

const holdsNothing = (record: object) => Object.values(record).every((value) => value === null);

/** Values as a database driver hands them to PHP: numbers and flags as text, and `false` for none. */
export function withPhpTypes(value: unknown, name = ''): unknown {
  if (value === null) return false;
  if (typeof value === 'number' && name === 'playingAt') return sqlTime(value);
  if (typeof value === 'number' || typeof value === 'boolean') return String(Number(value));
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map((row) => withPhpTypes(row));
  if (holdsNothing(value)) return false;
  return Object.fromEntries(
    Object.entries(value).map(([field, inner]) => [field, withPhpTypes(inner, field)]),
  );
}
