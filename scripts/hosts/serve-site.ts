// `roomtone serve` over a copy of the site, which a check can change: serve-site.ts DIR [options]
import { readFlags } from '../../cli/flags';
import { serve } from '../../cli/serve/command';
import { SERVE_FLAGS } from '../../cli/serve/flags';

const [siteDir = '', ...args] = process.argv.slice(2);
await serve(readFlags(args, SERVE_FLAGS), process.env, siteDir);
