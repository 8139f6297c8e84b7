/** Some accounts' store numbers have the word in them already. */
export const storeLabel = (number: string): string =>
  !number || /^store(?![a-z])/i.test(number) ? number : `Store ${number}`;
