import { MapPin } from 'lucide-react';
import { useCallback } from 'react';
import type { LocationDetails } from '../../domain/locations/details';
import { LocationEditor } from '../../services/locations/location-editor';
import { Muted } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { Loaded } from '../kit/states/loaded';
import { PartCard } from './part-card';
import styles from './store.module.css';

const joined = (glue: string, ...parts: string[]) => parts.filter(Boolean).join(glue);

const factsOf = (store: LocationDetails) =>
  Object.entries({
    Address: [
      joined(', ', store.address1, store.address2),
      joined(', ', store.city, joined(' ', store.state, store.postal)),
    ],
    Phone: [store.phone],
    Contact: [joined(', ', joined(' ', store.firstName, store.lastName), store.role), store.email],
    Category: [store.category],
  }).map(([label, lines]) => ({ label, text: joined('\n', ...lines) }));

export function DetailsCard({ id }: { id: string }) {
  const editor = useService(LocationEditor);
  return (
    <PartCard title="Details" icon={MapPin}>
      <Loaded
        {...useLoad(useCallback(() => editor.read(id), [editor, id]))}
        what="Its details"
        isBare
        absent={
          <Muted>The music service does not give out this store’s address and contact.</Muted>
        }
      >
        {(details) => (
          <dl className={styles.facts}>
            {factsOf(details).map(({ label, text }) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd dir="auto">{text || 'Not given'}</dd>
              </div>
            ))}
          </dl>
        )}
      </Loaded>
    </PartCard>
  );
}
