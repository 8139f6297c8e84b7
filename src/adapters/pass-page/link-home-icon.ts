import type { Brand } from '../../domain/shared/config';

/**
 * A pass's page has this in the place of a manifest. Without one, Android and iOS save the address
 * as it stands, fragment and all. With one they would open its `start_url`, and take every pass
 * for the same app, since an app's identity has no fragment.
 */
export function linkHomeIcon({ iconUrl, logoUrl }: Brand): void {
  const href = iconUrl ?? logoUrl ?? '/icon-192.png';
  document.head.append(
    Object.assign(document.createElement('link'), { rel: 'apple-touch-icon', href }),
  );
}
