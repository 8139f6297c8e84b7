import { Activity, CircleHelp, MessageSquareText } from 'lucide-react';
import { Config } from '../../domain/shared/config';
import { pathTo } from '../../domain/shared/paths';
import { Muted, Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { Tile, Tiles } from '../kit/list/tiles';
import { Questions, useQuestions } from './questions';

export function SupportPage() {
  const { name, supportEmail } = useService(Config).brand;
  const common = useQuestions().filter(({ isCommon }) => isCommon);
  return (
    <Stack>
      <Tiles label="Ways to get help">
        <Tile
          to={pathTo('faq')}
          icon={CircleHelp}
          title="Find an answer"
          note="Search the frequently asked questions."
        />
        <Tile
          to={pathTo('board')}
          icon={Activity}
          title="Check your players"
          note="No music? See which ones are offline."
        />
        <Tile
          to={pathTo('contact')}
          icon={MessageSquareText}
          title="Contact support"
          note={`Write to the ${name} team.`}
        />
      </Tiles>
      <Questions title="Good to know" questions={common} />
      {supportEmail && (
        <Muted>
          You can also write to <a href={`mailto:${supportEmail}`}>{supportEmail}</a>.
        </Muted>
      )}
    </Stack>
  );
}
