import { Pencil } from 'lucide-react';
import { useCallback, useRef, useState } from 'react';
import { BRIEF_RULES, genresIn, NO_BRIEF, type Brief } from '../../domain/creative/brief';
import { choiceLabel } from '../../domain/shared/form';
import { Creative } from '../../services/creative/creative';
import { Drafts } from '../../services/shared/drafts';
import { Button } from '../kit/controls/button';
import { Card, Muted, Row } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { Column, Facts } from '../kit/list/page-parts';
import { Loaded } from '../kit/states/loaded';
import { briefDraft, BriefForm } from './brief-form';
import styles from './creative.module.css';
import type { PlacedZone } from './zones';

export function BriefTab({ zone }: { zone: PlacedZone }) {
  const creative = useService(Creative);
  return (
    <Column>
      <Loaded
        {...useLoad(useCallback(() => creative.brief(zone.id), [creative, zone.id]))}
        what="The brief"
        absent={<BriefForm zone={zone} saved={null} />}
      >
        {(brief) => <ReadOrEdit zone={zone} loaded={brief} />}
      </Loaded>
    </Column>
  );
}

function ReadOrEdit({ zone, loaded }: { zone: PlacedZone; loaded: Brief }) {
  const drafts = useService(Drafts);
  const [brief, setBrief] = useState(loaded);
  const [isEditing, setIsEditing] = useState(
    () => drafts.read(briefDraft(zone), NO_BRIEF) !== null,
  );
  const frame = useRef<HTMLDivElement>(null);

  function show(next: Brief, isToEdit: boolean) {
    setBrief(next);
    setIsEditing(isToEdit);
    // The button that has the focus is about to go.
    frame.current?.focus();
  }

  return (
    <div ref={frame} tabIndex={-1}>
      {isEditing ? (
        <BriefForm zone={zone} saved={brief} onClose={(next) => show(next, false)} />
      ) : (
        <BriefSheet brief={brief} onEdit={() => show(brief, true)} />
      )}
    </div>
  );
}

function BriefSheet({ brief, onEdit }: { brief: Brief; onEdit: () => void }) {
  const passages = [
    [BRIEF_RULES.atmosphere.label, brief.atmosphere],
    [BRIEF_RULES.audience.label, brief.audience],
    [BRIEF_RULES.genres.label, genresIn(brief.genres).join(', ')],
    [BRIEF_RULES.avoid.label, brief.avoid],
  ];
  return (
    <Card>
      <Row className={styles.heading}>
        <h2>How this room should sound</h2>
        <Button icon={Pencil} onClick={onEdit}>
          Edit brief
        </Button>
      </Row>
      {passages.map(([label, text]) => (
        <div key={label} className={styles.passage}>
          <h3>{label}</h3>
          {text ? <p dir="auto">{text}</p> : <Muted>Nothing yet</Muted>}
        </div>
      ))}
      <Facts
        facts={(['morning', 'afternoon', 'evening', 'explicit'] as const).map((name) => [
          BRIEF_RULES[name].label,
          choiceLabel(BRIEF_RULES[name], brief[name]) ?? brief[name],
        ])}
      />
    </Card>
  );
}
