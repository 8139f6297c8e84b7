import type { Answers, Question } from '../../domain/lists/ask';
import { Choice, ChoiceGroup } from '../kit/controls/field';

const MOST_OPEN = 5;

interface Props {
  questions: Question[];
  answers: Answers;
  onAnswer: (id: string, choice: string) => void;
}

/** Those that have been answered, and the next few. */
export function Questions({ questions, answers, onAnswer }: Props) {
  const waiting = new Set(questions.filter(({ id }) => !answers[id]).slice(MOST_OPEN));
  return questions
    .filter((question) => !waiting.has(question))
    .map(({ id, text, choices }) => (
      <ChoiceGroup key={id} legend={text}>
        {choices.map(([value, label]) => (
          <Choice
            key={value}
            type="radio"
            name={id}
            label={label}
            checked={answers[id] === value}
            onChange={() => onAnswer(id, value)}
          />
        ))}
      </ChoiceGroup>
    ));
}
