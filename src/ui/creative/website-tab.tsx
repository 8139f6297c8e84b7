import { useCallback } from 'react';
import { NO_WEBSITE, websiteRules, type Website } from '../../domain/creative/website';
import { Creative } from '../../services/creative/creative';
import { Muted } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { Column } from '../kit/list/page-parts';
import { Loaded } from '../kit/states/loaded';
import { Field, FieldCard, Radios } from '../support/assumed-fields';
import { AssumedForm } from '../support/assumed-form';
import { useAssumedForm } from '../support/use-assumed-form';
import { zoneEmail, type PlacedZone } from './zones';

export function WebsiteTab({ zone }: { zone: PlacedZone }) {
  const creative = useService(Creative);
  return (
    <Loaded
      {...useLoad(useCallback(() => creative.website(zone.id), [creative, zone.id]))}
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
    failureTitle: 'Your request was not saved',
    about: () => zone.name,
    reread: () => creative.website(zone.id),
    send: (website) => creative.saveWebsite(zone.id, website),
  });
  return (
    <Column>
      <AssumedForm form={form} submitLabel="Save" email={zoneEmail('Website music', zone)}>
        <Muted>This is a request to our team. Saving it does not put a player on your site.</Muted>
        <FieldCard title="Music for your website">
          <Field form={form} name="url" inputMode="url" autoComplete="url" isWide />
          <Radios form={form} name="source" />
          <Field form={form} name="notes" hint="What should visitors hear?" isWide />
          <Radios form={form} name="position" />
          <Radios form={form} name="enabled" />
        </FieldCard>
      </AssumedForm>
    </Column>
  );
}
