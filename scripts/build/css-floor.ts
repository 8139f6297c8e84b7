import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data/types';
import postcss, { type AtRule, type Declaration, type Node } from 'postcss';
import { FLOOR } from './browser-floor';

const { css } = createRequire(import.meta.url)('@mdn/browser-compat-data') as CompatData;

/** Partial support counts, and so does a prefix, which the build adds. What MDN lacks passes. */
function isLacking(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support;
  return (
    support !== undefined &&
    Object.entries(FLOOR).some(([browser, oldest]) =>
      [support[browser as keyof typeof FLOOR] ?? []]
        .flat()
        .every(
          ({ version_added: since, flags }) =>
            flags || !(parseFloat(String(since).replace('≤', '')) <= oldest),
        ),
    )
  );
}

function typeNamed(name: string, within = css.types): Identifier | undefined {
  if (within?.[name]) return within[name];
  const inner = Object.entries(within ?? {}).filter(([key]) => key !== '__compat');
  return inner.map(([, child]) => typeNamed(name, child as Identifier)).find(Boolean);
}

const namesIn = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, name = '']) => name);

function lackingIn({ prop, value }: Declaration): string[] {
  const property = css.properties?.[prop];
  const keywords =
    prop === 'content' && /' \/ '/.test(value)
      ? ['alt_text']
      : namesIn(value, /(?:^|\s)([a-z-]+)(?=\s|$)/g);
  return [
    ...(isLacking(property)
      ? [prop]
      : keywords.filter((keyword) => isLacking(property?.[keyword]))),
    ...namesIn(value, /([a-z-]+)\(/g)
      .filter((name) => isLacking(typeNamed(name)))
      .map((name) => `${name}()`),
    ...namesIn(value, /\d([a-z]+)\b/g).filter((unit) => isLacking(css.types?.length?.[unit])),
  ];
}

/** A value with `var()` is only found wanting once it has replaced the one before it. */
const hasFallback = (declaration: Declaration) =>
  (declaration.prev() as Declaration | undefined)?.prop === declaration.prop &&
  !declaration.value.includes('var(');

const isGuarded = ({ parent }: Node): boolean =>
  !!parent && ((parent as AtRule).name === 'supports' || isGuarded(parent as Node));

/** What a style sheet uses that one of the oldest browsers lacks, with no `@supports` or fallback. */
export function beyondFloor(sheet: string): string[] {
  const found: string[] = [];
  postcss.parse(sheet).walk((node) => {
    if (isGuarded(node)) return;
    if (node.type === 'decl' && !hasFallback(node)) found.push(...lackingIn(node));
    if (node.type === 'atrule' && isLacking(css['at-rules']?.[node.name]))
      found.push(`@${node.name}`);
    if (node.type !== 'rule') return;
    if (node.parent?.type === 'rule') found.push('nesting');
    // A vendor's own part is meant for that vendor alone.
    const pseudos = namesIn(node.selector, /:([a-z][a-z-]*)/g);
    found.push(
      ...pseudos.filter((name) => isLacking(css.selectors?.[name])).map((name) => `:${name}`),
    );
  });
  return found;
}
