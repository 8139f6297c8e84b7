import { Globe, Play } from 'lucide-react';
import { siteAddress, type Website } from '../../domain/creative/website';
import { Card, Muted } from '../kit/controls/layout';
import { ClippedText } from '../kit/media/clipped-text';
import { Cover } from '../kit/media/cover';
import styles from './site-preview.module.css';
import type { PlacedZone } from './zones';

/** A drawing, because most sites refuse to be shown in a frame. */
export function SitePreview({ zone, website }: { zone: PlacedZone; website: Website }) {
  const track =
    website.source === 'different' ? null : zone.players.find(({ track }) => track)?.track;
  const isOff = website.enabled === 'off';
  return (
    <Card aria-label="Preview">
      <h2>Preview</h2>
      <div className={styles.browser}>
        <div className={styles.address}>
          <Globe />
          <ClippedText text={siteAddress(website.url) ?? 'Your website'} />
        </div>
        <div className={styles.site}>
          <i />
          <i />
          <i />
          <i />
          <div className={styles.player} data-position={website.position} data-stage>
            <Cover src={track?.cover} />
            <div>
              <ClippedText text={track?.title ?? 'Your own selection'} />
              <ClippedText text={track?.artist ?? zone.locationName} className={styles.artist} />
            </div>
            <Play />
          </div>
        </div>
      </div>
      <Muted>{`A sketch of where the player would sit.${isOff ? ' Visitors will not see it while the music is off.' : ''}`}</Muted>
    </Card>
  );
}
