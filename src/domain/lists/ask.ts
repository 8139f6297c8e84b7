import type { Choices } from '../shared/form';

export interface Question {
  id: string;
  text: string;
  choices: Choices;
}

/** By each question's id. */
export type Answers = Partial<Record<string, string>>;

/** Notes the question, and gives its answer if it has one. */
export type Ask = (question: Question) => string | undefined;

/** More cases of one kind than this are asked about together. */
export const MOST_ASKED_SINGLY = 5;

/** Runs a reading, and gathers what it asks. */
export function asking<Result extends object>(
  answers: Answers,
  read: (ask: Ask) => Result,
): Result & { questions: Question[] } {
  const questions = new Map<string, Question>();
  const result = read((question) => {
    questions.set(question.id, question);
    return answers[question.id];
  });
  return { ...result, questions: [...questions.values()] };
}

/** An answer was about the list that it was given for, and an edit may be a whole new one. */
export const isSameList = (before: string, now: string): boolean =>
  before !== '' && now.startsWith(before);
