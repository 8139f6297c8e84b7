/** A server's words reach a terminal, where control characters would be obeyed. */
export const printable = (text: string): string => text.replace(/\p{Cc}+/gu, ' ').slice(0, 200);
