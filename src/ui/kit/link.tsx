import type { ComponentProps } from 'react';
import { useHref, useLinkClickHandler, useMatch } from 'react-router-dom';

interface LinkProps extends ComponentProps<'a'> {
  to: string;
  replace?: boolean;
  state?: unknown;
}

/** The router's own `Link` brings its server-rendering code along, which the first screen pays for. */
export function Link({ to, replace, state, onClick, ...rest }: LinkProps) {
  const follow = useLinkClickHandler(to, { replace, state });
  return (
    <a
      {...rest}
      href={useHref(to)}
      onClick={(event) => {
        onClick?.(event);
        if (!event.defaultPrevented) follow(event);
      }}
    />
  );
}

/** A link that is marked as current at its address and, unless `end` is set, below it. */
export function NavLink({ end = false, ...rest }: LinkProps & { end?: boolean }) {
  return <Link aria-current={useMatch({ path: rest.to, end }) ? 'page' : undefined} {...rest} />;
}
