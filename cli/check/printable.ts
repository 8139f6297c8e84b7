/** A server's words reach a terminal, where control characters would be obeyed. */
export const withoutControls = (text: string): string => text.replace(/\p{Cc}+/gu, ' ');

export const printable = (text: string): string => withoutControls(text).slice(0, 200);
