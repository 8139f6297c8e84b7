import { minify } from 'terser';
import type { Plugin } from 'vite';

/** Where it saves the most of a first screen. Every chunk would make the build four times as long. */
const CHUNKS = ['services', 'core', 'workspace'];

/** Before the bundler's own minifier. The two together make less than either alone. */
export const terserPass = (): Plugin => ({
  name: 'terser-pass',
  enforce: 'post',
  async renderChunk(code, { name }) {
    return CHUNKS.includes(name)
      ? (await minify(code, { ecma: 2020, module: true, mangle: false })).code
      : null;
  },
});
