import { choiceLabel, namesOf, type FormRules, type TextValues } from '../shared/form';

/** Some mail programs cut a longer link without a word. */
const LONGEST_LINK = 2000;

const encoded = (text: string) =>
  encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\ufffd').replace(/\r?\n/g, '\r\n'));

export function mailLink(to: string, subject: string, body: string) {
  const bare = `mailto:${to}?subject=${encoded(subject)}`;
  const whole = `${bare}&body=${encoded(body)}`;
  const holdsBody = whole.length <= LONGEST_LINK;
  return { href: holdsBody ? whole : bare, holdsBody };
}

/** The filled fields, for a person to read. */
export const asLines = <Values extends TextValues<Values>>(
  rules: FormRules<Values>,
  values: Values,
): string[] =>
  namesOf(rules).flatMap((name) => {
    const [rule, text] = [rules[name], values[name].trim()];
    return rule && text ? `${rule.label}: ${choiceLabel(rule, text) ?? text}` : [];
  });
