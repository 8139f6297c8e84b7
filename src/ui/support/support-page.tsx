import { CircleHelp, MessageSquareText, Activity } from 'lucide-react';
import { Config } from '../../domain/config';
import { Tile, Tiles } from '../browse/tiles';
import { Muted, Stack } from '../kit/layout';
import { useService } from '../kit/services';
import { Questions, useQuestions } from './questions';

const FIRST_OF_EACH_TOPIC = 2;

export function SupportPage() {
  const { name, supportEmail } = useService(Config).brand;
  const firstQuestions = useQuestions().filter(
    ({ topic }, index, all) => all[index - FIRST_OF_EACH_TOPIC]?.topic !== topic,
  );
  return (
    <Stack>
      <Tiles label="Ways to get help">
        <Tile
          to="/support/faq"
          icon={CircleHelp}
          title="Find an answer"
          note="Search the frequently asked questions."
        />
        <Tile
          to="/players"
          icon={Activity}
          title="Check your players"
          note="No music? See which ones are offline."
        />
        <Tile
          to="/support/contact"
          icon={MessageSquareText}
          title="Contact support"
          note={`Write to the ${name} team.`}
        />
      </Tiles>
      <Questions title="Good to know" questions={firstQuestions} />
      {supportEmail && (
        <Muted>
          You can also write to <a href={`mailto:${supportEmail}`}>{supportEmail}</a>.
        </Muted>
      )}
    </Stack>
  );
}
