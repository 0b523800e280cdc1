import { BOARD_KEYS } from '../../../board/keys.ts';
import { type Level, levelName, NAMED_LEVELS, sameLevel } from '../../../engine/level.ts';
import { GRADES, RULES } from '../../../engine/rule.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '../../../locales/languages.ts';
import type { Choice } from '../../../session/session.ts';
import { board } from '../../game/board.ts';
import { newGameWith, watchSession } from '../../game/current.ts';
import type { Command, Commands } from '../../shell/commands.ts';
import { showDialog } from '../../shell/open-dialog.ts';
import { changeSettings, settings, THEMES } from '../../shell/settings.ts';
import { describeLevel, language, text } from '../../shell/words.ts';

const LEVELS: readonly Level[] = [
  ...Object.values(NAMED_LEVELS),
  { width: 10, height: 10, mines: 10 },
  { width: 8, height: 8, mines: 10 },
];

const choice = (): Choice => watchSession().choice;
const isChosen = (level: Level): boolean => sameLevel(level, choice().level);
const isCustom = (): boolean => !LEVELS.some(isChosen);
const sizeOf = ({ width, height, mines }: Level): string =>
  text.value.size({ width, height, mines });

export const settingsCommands: Commands = {
  ...each(LEVELS, (level) => ({
    run: () => newGameWith({ level }),
    menu: {
      group: 'level',
      label: () => describeLevel(level),
      note(words) {
        if (levelName(level)) return sizeOf(level);
        return level.width === 8 ? words.rankingSize : undefined;
      },
      chosen: () => isChosen(level),
    },
  })),
  custom: {
    run: () => showDialog(import('./game-dialogs.tsx'), 'CustomDialog'),
    menu: {
      group: 'level',
      label: (words) => words.custom,
      note: () => (isCustom() ? sizeOf(choice().level) : undefined),
      chosen: isCustom,
    },
  },
  ...each(RULES, (rule) => ({
    run: () => choose({ rule }),
    menu: {
      group: 'rule',
      label: (words) => words.rules[rule].name,
      note: (words) => words.rules[rule].promise,
      chosen: () => choice().rule === rule,
    },
  })),
  ...each(['any', ...GRADES] as const, (grade) => ({
    run: () => choose({ grade }),
    menu: {
      group: 'grade',
      label: (words) => (grade === 'any' ? words.anyGrade : text.value.grades[grade]),
      note: (words) => (grade === 'any' ? undefined : words.gradeNotes[grade]),
      chosen: () => (choice().grade ?? 'any') === grade,
      hidden: () => choice().rule !== 'no-guess',
    },
  })),
  ...each(['marks', 'sound', 'music'] as const, (name) => ({
    run: () => changeSettings({ [name]: !settings.value[name] }),
    menu: { group: 'switches', label: (words) => words[name], checked: () => settings.value[name] },
  })),
  ...each(['stopwatch', 'untimed'] as const, (clockMode) => ({
    run: () => choose({ clockMode }),
    menu: {
      group: 'clock',
      label: (words) => words[clockMode],
      chosen: () => choice().clock.mode === clockMode,
    },
  })),
  countdown: {
    run: () => showDialog(import('./game-dialogs.tsx'), 'CountdownDialog'),
    menu: {
      group: 'clock',
      label: (words) => words.countdown,
      note: () => text.value.seconds({ seconds: settings.value.countdownSeconds }),
      chosen: () => choice().clock.mode === 'countdown',
    },
  },
  ...each(['zoomIn', 'zoomOut', 'fit'] as const, (name) => ({
    keys: BOARD_KEYS[name],
    repeats: true,
    run: () => board.run(name),
    menu: { group: 'zoom', label: (words) => words[name] },
  })),
  ...each(THEMES, (theme) => ({
    run: () => changeSettings({ theme }),
    menu: {
      group: 'theme',
      label: (words) => words.themes[theme],
      note: (words) => (theme === 'modern' ? words.followsSystem : undefined),
      chosen: () => settings.value.theme === theme,
    },
  })),
  ...each(LANGUAGES, (code) => ({
    run: () => changeSettings({ language: code }),
    menu: {
      group: 'language',
      label: () => LANGUAGE_NAMES[code],
      chosen: () => language.value === code,
    },
  })),
  settings: {
    run: () => showDialog(import('./settings-dialog.tsx'), 'SettingsDialog'),
    menu: { group: 'settings', label: (words) => words.settings },
  },
};

/** One command for each value, named after it. */
function each<Value>(values: readonly Value[], commandFor: (value: Value) => Command): Commands {
  return Object.fromEntries(values.map((value) => [JSON.stringify(value), commandFor(value)]));
}

/** A change takes a new game. Choosing what the game already has does not cost the player one. */
function choose(option: Parameters<typeof newGameWith>[0]): void {
  const { rule, grade = 'any', clock } = choice();
  const isSame = option.rule === rule || option.grade === grade || option.clockMode === clock.mode;
  (isSame ? changeSettings : newGameWith)(option);
}
