import { SettingsPage } from '../../ui/settings/settings-page';
import type { FeatureWithPages } from '../boot/feature';

export default {
  bind() {},
  pages: { settings: <SettingsPage /> },
} satisfies FeatureWithPages<'settings'>;
