import 'reflect-metadata/lite';
import '../../ui/kit/styles/tokens.css';
import '../../ui/kit/styles/base.css';
import type { ReactNode } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { applyBrand } from '../../adapters/browser/apply-brand';
import { parseConfig } from '../../adapters/browser/config-file';
import { linkManifest } from '../../adapters/browser/link-manifest';
import { keepServiceWorker } from '../../adapters/browser/service-worker';
import type { Transport } from '../../adapters/http/exchange';
import type { Config } from '../../domain/shared/config';
import { areaAt } from '../../domain/shared/paths';
import { Releases } from '../../services/releases/releases';
import { ServicesContext } from '../../ui/kit/hooks/services';
import { StartFailure } from '../../ui/kit/states/page-banner';
import { App, prepareArea } from './app';
import { createRootContainer } from './root-container';

function configFrom(json: unknown): Config | Error {
  try {
    return json instanceof Error ? json : parseConfig(json, location.hostname);
  } catch (error) {
    return error as Error;
  }
}

/** Gives the view to mount. `configJson` is the decoded file, or why it could not be read. */
export async function start(configJson: unknown, transport: Transport): Promise<ReactNode> {
  const config = configFrom(configJson);
  if (config instanceof Error) return <StartFailure cause={config.message} />;

  applyBrand(config.brand);
  // A pass is added to a home screen by its own address: see `linkHomeIcon`.
  if (areaAt(location.pathname, false) !== 'pass') linkManifest(config.brand);
  keepServiceWorker(config.serviceWorker && import.meta.env.PROD);
  const container = createRootContainer(config, transport);
  container.get(Releases).watch();
  await prepareArea(container);
  return (
    <ServicesContext value={container}>
      <BrowserRouter>
        <App />
      </BrowserRouter>
    </ServicesContext>
  );
}
