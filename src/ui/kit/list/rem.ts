/** A virtual list counts in pixels, and its rows must grow with the user's text size. */
export const remsInPx = (rems: number): number =>
  rems * (parseFloat(getComputedStyle(document.documentElement).fontSize) || 16);
