/**
 * Why a call of `path` under the API's `base` address failed, when its answer was a redirect to
 * `location`. It quotes no query, password or session parameter.
 */
export function redirectMessage(
  base: string,
  path: string,
  location: string | null | undefined,
): string {
  const route = path.replace(/[?#].*/, '');
  const asked = new URL(base.replace(/\/+$/, '') + route);
  const target = location && URL.canParse(location, asked) ? new URL(location, asked) : null;
  if (!target || !/^https?:$/.test(target.protocol))
    return `The API redirects ${route} without saying where to. Check the API’s address.`;
  const shown = target.origin + target.pathname.replace(/;.*/, '');
  // A sign-in page, or a loop, is no address to start with.
  return shown.endsWith(route) && shown !== asked.origin + asked.pathname
    ? `The API has moved to ${shown.slice(0, shown.length - route.length)}, and redirects are not followed. Start Roomtone with that address.`
    : `The API redirects ${route} to ${shown}, and redirects are not followed. Check the API’s address.`;
}

/** That message, if the answer to `url` is a redirect and `url` is one of the API's. */
export function redirectIn(
  base: string,
  url: string,
  { status, headers }: Response,
): string | null {
  const root = base.replace(/\/+$/, '');
  return status >= 300 && status < 400 && url.startsWith(`${root}/`)
    ? redirectMessage(root, url.slice(root.length), headers.get('Location'))
    : null;
}
