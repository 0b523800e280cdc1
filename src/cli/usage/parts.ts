import { type Command, InvalidArgumentError, Option } from 'commander';
import { GRADES, RULES } from '../../engine/rule.ts';
import words from '../../locales/compiled/en/cli.ts';

export const RULE_HELP = words.rule({ rules: RULES.join(', ') });

export function gradeOption(): Option {
  const description = words.grade({ grades: GRADES.join(', ') });
  return new Option('--grade <grade>', description).implies({ rule: 'no-guess' });
}

type Help = { readonly about: string; readonly examples: string };

export function withHelp(command: Command, { about, examples }: Help): Command {
  const lines = [words.examplesTitle, ...examples.split('\n')];
  return command.description(about).addHelpText('after', lines.join('\n  '));
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(words.badNumber({ least, most }));
  };
}
