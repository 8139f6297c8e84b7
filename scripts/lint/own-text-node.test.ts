import { ESLint } from 'eslint';
import { expect, it } from 'vitest';

const VIEW = 'src/ui/kit/controls/button.tsx';

// The project's own rules, over the types of this one file: the whole project's take many seconds.
const eslint = new ESLint({
  overrideConfig: {
    languageOptions: {
      parserOptions: {
        projectService: false,
        project: 'scripts/lint/tsconfig.one-view.json',
        // With CI=true, the parser would otherwise read the file on disk, and not the text below.
        disallowAutomaticSingleRunInference: true,
      },
    },
  },
});
const HEAD =
  "import type { ReactNode } from 'react';\nexport const View = (p: { n: number; on: boolean; text: string; node: ReactNode }) => ";

it('flags each text that a translated page would leave stale, and no other', async () => {
  const cases = {
    '<p>{p.n}%</p>': 1,
    '<p><hr />{p.text}</p>': 1,
    '<p>{p.on && <hr />}Fixed</p>': 1,
    '<p><hr />{p.node}</p>': 1,
    '<>Fixed<hr /></>': 1,
    '<p>{`${p.n}%`}</p>': 0,
    '<p><hr />Fixed</p>': 0,
    '<p>{p.on && <hr />}<span>{p.text}</span></p>': 0,
  };
  const text = `${HEAD}[\n${Object.keys(cases).join(',\n')}];`;
  const [{ messages }] = await eslint.lintText(text, {
    filePath: VIEW,
  });
  const lines = messages
    .filter(({ ruleId }) => ruleId === 'roomtone/own-text-node')
    .map(({ line }) => line - 3);
  expect(
    Object.keys(cases).map((_, index) => lines.filter((line) => line === index).length),
  ).toEqual(Object.values(cases));
});
