import { useMemo } from 'react';
import type { Player } from '../../domain/players/player';
import { storeNameOf } from '../../domain/players/room-name';
import { RANKS, type Rank } from '../../domain/schedules/plan';
import { storesAmong, type Chain } from '../../domain/schedules/plan-coverage';
import type { PlanFields } from '../../domain/schedules/plan-form';
import { placeKeyOf } from '../../domain/schedules/planner';
import { counted, formatNumber } from '../../domain/shared/text';
import { Button } from '../kit/controls/button';
import { Choice, ChoiceGroup, SelectField } from '../kit/controls/field';
import { Muted, Row } from '../kit/controls/layout';
import type { Fields } from '../kit/form/use-form';
import styles from './editor.module.css';
import { PassedOver } from './passed-over';
import { PlayersField } from './players-field';
import { StoreLinks } from './store-links';

const MOST_LEFT_OUT_SHOWN = 20;
const LABELS: Record<Rank, string> = {
  everyone: 'Every store',
  group: 'A shared group',
  players: 'Chosen rooms',
};

interface Props {
  form: Fields<PlanFields>;
  chain: Chain;
  covered: Player[];
  passedOver: Player[];
  /** The stores that the plan has given up to another. */
  except?: string[];
}

export function CoverageField({ form, chain, covered, passedOver, except }: Props) {
  const { cover, group } = form.values;
  const { players, groups } = chain;
  const stores = useMemo(() => storesAmong(covered), [covered]);
  return (
    <>
      <ChoiceGroup legend="Runs in">
        <div className={styles.choices}>
          {[...RANKS].reverse().map((rank) => (
            <Choice
              key={rank}
              type="radio"
              name="cover"
              label={LABELS[rank]}
              checked={cover === rank}
              onChange={() => form.change({ cover: rank })}
            />
          ))}
        </div>
      </ChoiceGroup>
      {cover === 'players' && <PlayersField form={form} players={players} />}
      {cover === 'group' && (
        <div className={styles.datedFields}>
          <SelectField
            {...form.field('group')}
            hint={
              !groups.length &&
              'You have no shared groups yet. Make one on the Groups tab of Schedules.'
            }
          >
            {!groups.some(({ id }) => id === group) && (
              <option value={group}>Choose a group</option>
            )}
            {groups.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
        </div>
      )}
      {(cover === 'everyone' || (cover === 'group' && group !== '')) && (
        <div className={styles.players}>
          <strong role="status">{`${counted(stores.length, 'store')}, ${counted(covered.length, 'room')}`}</strong>
          {cover === 'group' && (
            <Muted>
              <StoreLinks players={stores} />
            </Muted>
          )}
          {passedOver.length > 0 && (
            <Muted>
              <PassedOver players={passedOver} />
            </Muted>
          )}
          <Muted>
            {`A store that is added to ${cover === 'group' ? 'the group' : 'your account'} is included automatically.`}
          </Muted>
        </div>
      )}
      {except && (
        <LeftOut
          except={except}
          players={players}
          onChange={(next) => form.change({ except: next.join('\n') })}
        />
      )}
    </>
  );
}

function LeftOut(props: { except: string[]; players: Player[]; onChange(except: string[]): void }) {
  const { except, players, onChange } = props;
  const left = new Set(except);
  const stores = storesAmong(players.filter((player) => left.has(placeKeyOf(player))));
  const unshown = stores.length - MOST_LEFT_OUT_SHOWN;
  if (!stores.length) return null;
  return (
    <div role="group" aria-label="Left out" className={styles.players}>
      <strong>{`Left out: ${counted(stores.length, 'store')}, moved to another plan`}</strong>
      <Row>
        {stores.slice(0, MOST_LEFT_OUT_SHOWN).map((store) => (
          <Button
            key={placeKeyOf(store)}
            onClick={() => onChange(except.filter((place) => place !== placeKeyOf(store)))}
          >
            {`Take back ${storeNameOf(store)}`}
          </Button>
        ))}
        {stores.length > 1 && (
          <Button variant="link" onClick={() => onChange([])}>
            {`Take back all${unshown > 0 ? `, with ${formatNumber(unshown)} more` : ''}`}
          </Button>
        )}
      </Row>
    </div>
  );
}
