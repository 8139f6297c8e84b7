/** Focuses an element and centres it, so that its label and its error are in view too. */
export function drawAttention(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'center' });
}
