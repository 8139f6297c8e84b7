import { DEFAULT_LOGO, type Brand } from '../../domain/shared/config';

/** The static manifest is the default brand's; any other gets its own name and icon. */
function manifestOf({ name, iconUrl, logoUrl, colors }: Brand): string {
  const icon = iconUrl ?? logoUrl;
  if (!icon && name === 'Roomtone') return '/manifest.webmanifest';
  const absolute = (address: string) => new URL(address, location.origin).href;
  const manifest = {
    name,
    start_url: absolute('/'),
    display: 'standalone',
    theme_color: colors?.accent,
    icons: [{ src: absolute(icon ?? DEFAULT_LOGO), sizes: 'any' }],
  };
  return `data:application/manifest+json,${encodeURIComponent(JSON.stringify(manifest))}`;
}

export function linkManifest(brand: Brand): void {
  document.head.append(
    Object.assign(document.createElement('link'), { rel: 'manifest', href: manifestOf(brand) }),
  );
}
