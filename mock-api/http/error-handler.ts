import type { ErrorRequestHandler } from 'express';
import * as v from 'valibot';
import { Refusal } from './refusal';

/** Express and its body parsers mark the client's mistakes with a status. */
const clientError = v.object({ status: v.number(), message: v.string() });

export const answerErrorAsJson: ErrorRequestHandler = (error: unknown, _, response, next) => {
  if (error instanceof Refusal) response.status(error.status).json(error.body);
  else if (v.isValiError(error)) response.status(400).json({ message: v.summarize(error.issues) });
  else if (v.is(clientError, error)) response.status(error.status).json({ message: error.message });
  else next(error);
};
