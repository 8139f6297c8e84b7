import type { ComponentType } from 'react';
import { SECTION_IDS } from '../domain/sections';
import { lazyView } from '../ui/kit/lazy-view';
import { HomePage } from '../ui/now-playing/home-page';
import { Workspace, type SectionViews } from '../ui/shell/workspace';
import { area } from './area';
import { bindWorkspaceAdapters } from './workspace-adapters';
import { startWorkspaceServices } from './workspace-services';

// A section is the file of its name in `sections/`, and is fetched when it is first opened.
const modules = import.meta.glob<{ default: ComponentType }>('./sections/*.tsx');

const sections: SectionViews = Object.fromEntries(
  SECTION_IDS.flatMap((id) => {
    const load = modules[`./sections/${id}.tsx`];
    return load ? [[id, lazyView(load)]] : [];
  }),
);

export default area(
  (container) => {
    bindWorkspaceAdapters(container);
    startWorkspaceServices(container);
  },
  () => <Workspace home={<HomePage />} sections={sections} />,
);
