export const EMPTY_DECIMALS = /(?<=\d)\.00?(?!\d)/g;
const THOUSANDS = /^[1-9]\d{0,2}(?:(?:[,'’ \u00a0\u202f]|\.(?!000$))\d{3})+(?:\.00?)?$/;
const POWERS_OF_TEN = /^([1-9])(?:[.,](\d{1,20}))?e\+(\d\d?)$/i;

/** `1,201` as 1201. Null for any other text. */
export const ungrouped = (text: string): string | null =>
  THOUSANDS.test(text) ? text.replace(EMPTY_DECIMALS, '').replace(/\D/g, '') : null;

/** `1.201E+03` as 1201. In `1.20E+03`, the last digit is not written. Null for any other text. */
export function fromPowersOfTen(text: string): { number: string; isExact: boolean } | null {
  const [, first, decimals = '', power] = POWERS_OF_TEN.exec(text) ?? [];
  const places = Number(power);
  if (!first || /[1-9]/.test(decimals.slice(places))) return null;
  return {
    number: first + decimals.slice(0, places).padEnd(places, '0'),
    isExact: decimals.length >= places,
  };
}
