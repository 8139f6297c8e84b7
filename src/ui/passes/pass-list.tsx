import { History } from 'lucide-react';
import { useCallback } from 'react';
import { Link } from 'react-router-dom';
import type { SeenPass } from '../../contract/autopilot/passes';
import { searchTextsOf } from '../../domain/passes/pass-wording';
import { passesCsv } from '../../domain/passes/passes-csv';
import type { Player } from '../../domain/players/player';
import { pathTo } from '../../domain/shared/paths';
import { counted } from '../../domain/shared/text';
import { Button, buttonClass } from '../kit/controls/button';
import { ExportButton } from '../kit/controls/export-button';
import { Row } from '../kit/controls/layout';
import { SearchableList } from '../kit/list/searchable-list';
import { useByKey } from '../players/use-by-key';
import { PassButtons } from './pass-buttons';
import type { Question } from './pass-question';
import { PassSummary } from './pass-summary';
import styles from './passes.module.css';

interface Props {
  passes: SeenPass[];
  players: Player[];
  onAsk: (question: Question) => void;
}

export function PassList({ passes, players, onAsk }: Props) {
  const byKey = useByKey(players);
  const textsOf = useCallback((pass: SeenPass) => searchTextsOf(pass, byKey), [byKey]);
  return (
    <SearchableList items={passes} noun="pass" textsOf={textsOf}>
      {(shown, found) => (
        <>
          <ul aria-label="Passes" className={styles.passes}>
            {shown.map((pass) => (
              <li key={pass.id} aria-label={pass.name} className={styles.pass}>
                <PassSummary pass={pass} byKey={byKey} />
                <Row className={styles.buttons}>
                  <Link to={pathTo('passLog', pass.id)} className={buttonClass('quiet')}>
                    <History />
                    <span>What it did</span>
                  </Link>
                  <PassButtons pass={pass} onAsk={onAsk} />
                </Row>
              </li>
            ))}
          </ul>
          <Row className={styles.footer}>
            <ExportButton name="passes" write={() => passesCsv(found, byKey)} />
            {found.length > 1 && (
              <Button
                variant="link"
                aria-haspopup="dialog"
                onClick={() => onAsk({ verb: 'revoke', passes: found })}
              >
                {`Revoke ${found.length < passes.length ? 'these' : 'all'} ${counted(found.length, 'pass')}`}
              </Button>
            )}
          </Row>
        </>
      )}
    </SearchableList>
  );
}
