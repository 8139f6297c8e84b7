import type { Plugin } from 'vite';

export const withoutKeys = (icon: string): string =>
  icon.replace(/,\s*(key: "\w+"|aliases: \[[^\]]*\])/g, '');

/**
 * Each stroke of an icon has a random key, which does not compress. An icon's strokes never move,
 * so the keys only keep React's development build from warning. Its aliases are class names that
 * we do not use.
 */
export const dropIconKeys = (): Plugin => ({
  name: 'drop-icon-keys',
  apply: 'build',
  transform: {
    filter: { id: /lucide-react.+icons/ },
    handler: withoutKeys,
  },
});
