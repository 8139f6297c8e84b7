import { DEFAULT_LOGO, type Brand } from '../../domain/shared/config';

/** Dresses the document before the first view is drawn, so that no other brand ever shows. */
export function applyBrand({ name, colors, iconUrl, logoUrl }: Brand): void {
  document.title = name;
  document
    .querySelector('link[rel=icon]')
    ?.setAttribute('href', iconUrl ?? logoUrl ?? DEFAULT_LOGO);
  if (!colors) return;
  document.documentElement.style.setProperty('--brand', colors.accent);
  document.documentElement.style.setProperty('--brand-on-dark', colors.accentDark);
}
