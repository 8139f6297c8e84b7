type FormValue = string | number | boolean | null | undefined | FormValue[] | FormFields;
export interface FormFields {
  [name: string]: FormValue;
}

function pairsOf(name: string, value: FormValue): [string, string][] {
  if (value == null) return [];
  if (typeof value === 'boolean') return [[name, value ? '1' : '0']];
  if (typeof value !== 'object') return [[name, String(value)]];
  // Left out, an emptied list would read as "no change".
  if (Array.isArray(value) && !value.length) return [[name, '']];
  return Object.entries(value).flatMap(([key, inner]) =>
    pairsOf(
      Array.isArray(value) && typeof inner !== 'object' ? `${name}[]` : `${name}[${key}]`,
      inner,
    ),
  );
}

/** PHP's way: `a[b]=1`, `list[]=x` for plain values, `rows[0][id]=1` for rows. Keeps the order. */
export const encodeForm = (fields: FormFields): string =>
  new URLSearchParams(
    Object.entries(fields).flatMap(([name, value]) => pairsOf(name, value)),
  ).toString();

/** A template tag that keeps each value inside its own path segment. */
export const path = (parts: TemplateStringsArray, ...values: (string | number)[]): string =>
  String.raw(parts, ...values.map(encodeURIComponent));
