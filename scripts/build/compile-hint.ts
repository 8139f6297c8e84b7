import type { Plugin } from 'vite';

/**
 * As a script's first line, this has Chrome compile it on another thread while it downloads.
 * Otherwise each function is compiled at its first call, which holds up the first screen or a tap.
 */
export const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

/** Not a banner, since Vite would put its list of preloads in front of that. */
export const compileHints = (): Plugin => ({
  name: 'compile-hints',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk') file.code = `${COMPILE_HINT}\n${file.code}`;
    },
  },
});
