import { useCallback } from 'react';
import { NO_WEBSITE, websiteRules, type Website } from '../../domain/creative/website';
import { Creative } from '../../services/creative/creative';
import { Field, Fields, Radios } from '../assumed/fields';
import { FormFrame } from '../assumed/form-frame';
import { Loaded } from '../assumed/loaded';
import { useAssumedForm } from '../assumed/use-assumed-form';
import { useService } from '../kit/services';
import { useLoad } from '../kit/use-load';
import styles from './creative.module.css';
import { SitePreview } from './site-preview';
import { zoneEmail, type PlacedZone } from './zones';

export function WebsiteTab({ zone }: { zone: PlacedZone }) {
  const creative = useService(Creative);
  return (
    <Loaded
      load={useLoad(useCallback(() => creative.website(zone.id), [creative, zone.id]))}
      what="The website music"
      absent={<WebsiteForm zone={zone} saved={null} />}
    >
      {(saved) => <WebsiteForm zone={zone} saved={saved} />}
    </Loaded>
  );
}

function WebsiteForm({ zone, saved }: { zone: PlacedZone; saved: Website | null }) {
  const creative = useService(Creative);
  const form = useAssumedForm({
    name: `website.${zone.id}`,
    initial: saved ?? NO_WEBSITE,
    isUnread: !saved,
    rules: websiteRules,
    send: (website) => creative.saveWebsite(zone.id, website),
  });
  return (
    <FormFrame
      form={form}
      submitLabel="Save"
      failureTitle="The website music was not saved"
      email={zoneEmail('Website music', zone)}
    >
      <div className={styles.website}>
        <Fields title="Music for your website">
          <Field form={form} name="url" inputMode="url" autoComplete="url" isWide />
          <Radios form={form} name="source" />
          <Field form={form} name="notes" hint="What should visitors hear?" isWide />
          <Radios form={form} name="position" />
          <Radios form={form} name="enabled" />
        </Fields>
        <SitePreview zone={zone} website={form.values} />
      </div>
    </FormFrame>
  );
}
