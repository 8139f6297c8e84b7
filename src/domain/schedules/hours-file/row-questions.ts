import type { Answers, Ask, Question } from '../../lists/ask';
import { counted } from '../../shared/text';
import type { Row } from './layout';
import { Unreadable } from './reading';

const LEAVE_OUT = 'leave out';

export type Attempt<T> =
  | { status: 'read'; value: T }
  | { status: 'unreadable'; cause: string }
  /** A question about it is open, or was answered by leaving it out. */
  | { status: 'undecided' };

/** Gathers what a reading asks: one question for all the rows that are alike. */
export class RowQuestions {
  private readonly asked = new Map<string, { question: Question; rows: Set<Row> }>();

  constructor(private readonly answers: Answers) {}

  /** For a question about the whole file. */
  readonly ask: Ask = (question) => this.note(question, []);

  attempt<T>(rows: Row[], read: (ask: Ask) => T): Attempt<T> {
    let isUndecided = false;
    const ask: Ask = (question) => {
      const answer = this.note(question, rows);
      isUndecided ||= !answer;
      return answer;
    };
    try {
      const value = read(ask);
      return isUndecided ? { status: 'undecided' } : { status: 'read', value };
    } catch (error) {
      if (error instanceof Unreadable) return { status: 'unreadable', cause: error.message };
      throw error;
    }
  }

  all(): Question[] {
    return [...this.asked.values()].map(({ question, rows }) => {
      const [first] = rows;
      if (!first) return question;
      const more = rows.size > 1 ? ` and ${counted(rows.size - 1, 'other')}` : '';
      return {
        id: question.id,
        text: `${question.text} (${first.label}${more})`,
        choices: [
          ...question.choices,
          [LEAVE_OUT, `Leave ${more ? 'these rows' : 'this row'} out`],
        ],
      };
    });
  }

  private note(question: Question, rows: Row[]): string | undefined {
    const asked = this.asked.get(question.id) ?? { question, rows: new Set() };
    this.asked.set(question.id, asked);
    rows.forEach((row) => asked.rows.add(row));
    const answer = this.answers[question.id];
    return question.choices.some(([value]) => value === answer) ? answer : undefined;
  }
}
