import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import type { Plugin } from 'vite';

/** A `.br` file beside each asset, for a host that can serve one. */
export const brotliFiles = (): Plugin => ({
  name: 'brotli-files',
  async writeBundle({ dir = '' }, bundle) {
    const assets = Object.keys(bundle).filter((name) => /^assets\/.*\.(js|css|svg)$/.test(name));
    const compress = async (file: string) =>
      writeFile(`${file}.br`, await promisify(brotliCompress)(await readFile(file)));
    await Promise.all(assets.map((name) => compress(join(dir, name))));
  },
});
