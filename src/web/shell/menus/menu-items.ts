import { GRADES } from '../../../engine/grade.ts';
import { type Level, levelName, NAMED_LEVELS, sameLevel } from '../../../engine/level.ts';
import { RULES } from '../../../engine/rule.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '../../../locales/languages.ts';
import { zoomIn, zoomOut } from '../../board/aim.ts';
import { fitToScreen } from '../../board/camera.ts';
import { showDaily } from '../../features/daily/show-daily.ts';
import { showHelp } from '../../features/help/show-help.ts';
import { showShare } from '../../features/share/show-share.ts';
import {
  canUndo,
  choice,
  newGame,
  newGameWith,
  retry,
  togglePause,
  undo,
} from '../../game/commands.ts';
import { session, status, watchGame } from '../../game/current.ts';
import { pausedByPlayer } from '../../game/pause.ts';
import { inBackground } from '../notices.ts';
import { showDialog } from '../open-dialog.ts';
import { changeSettings, type Settings, settings, THEMES } from '../settings.ts';
import { pickFiles } from '../widgets/pick-file.ts';
import { area, describeLevel, language, text, withWords } from '../words.ts';
import { coachItems } from './coach-items.ts';

const words = area('menus');

export type MenuName = 'game' | 'coach' | 'options' | 'help';

export interface MenuItem {
  readonly label: string;
  readonly run: () => void;
  readonly kind?: 'radio' | 'checkbox';
  readonly checked?: boolean;
  readonly disabled?: boolean;
  readonly note?: string;
  readonly key?: string;
}

const LEVELS: readonly Level[] = [
  NAMED_LEVELS.beginner,
  NAMED_LEVELS.intermediate,
  NAMED_LEVELS.expert,
  NAMED_LEVELS.evil,
  { width: 10, height: 10, mines: 10 },
  { width: 8, height: 8, mines: 10 },
];

/** A menu's items as they stand now, in groups. */
export function menuItems(name: MenuName): MenuItem[][] {
  if (name === 'game')
    return [gameItems(), levelItems(), ruleItems(), ...gradeGroups(), switchItems(), storedItems()];
  if (name === 'coach') return coachItems();
  if (name === 'options') {
    const showSettings = (): void =>
      showDialog(
        import('../../features/settings/settings-dialog.tsx').then(
          (module) => module.SettingsDialog,
        ),
      );
    const rest = [{ label: words.value.settings, run: showSettings }];
    return [clockItems(), zoomItems(), themeItems(), languageItems(), rest];
  }
  return [helpItems()];
}

function radio(label: string, checked: boolean, run: () => void, note?: string): MenuItem {
  return { kind: 'radio', label, checked, run, note };
}

/** A change takes a new game. Choosing what the game already has does not cost the player one. */
function gameOption(
  label: string,
  checked: boolean,
  option: Parameters<typeof newGameWith>[0],
  note?: string,
): MenuItem {
  return radio(label, checked, () => (checked ? changeSettings : newGameWith)(option), note);
}

function gameItems(): MenuItem[] {
  const pauseLabel = pausedByPlayer.value ? text.value.resume : text.value.pause;
  return [
    { label: words.value.new, key: 'F2', run: newGame },
    { label: words.value.daily, run: () => showDaily() },
    { label: words.value.retry, key: 'Shift+F2', run: retry, disabled: !watchGame().layout },
    { label: text.value.undo, key: 'Z', run: undo, disabled: !canUndo.value },
    { label: pauseLabel, key: 'P', run: togglePause, disabled: status.value !== 'playing' },
  ];
}

function levelItems(): MenuItem[] {
  const isChosen = (level: Level): boolean => sameLevel(level, choice.value.level);
  const sizeOf = ({ width, height, mines }: Level): string =>
    text.value.size({ width, height, mines });
  const noteOn = (level: Level): string | undefined => {
    if (levelName(level)) return sizeOf(level);
    return level.width === 8 ? words.value.rankingSize : undefined;
  };
  const custom = !LEVELS.some(isChosen);
  return [
    ...LEVELS.map((level) =>
      radio(describeLevel(level), isChosen(level), () => newGameWith({ level }), noteOn(level)),
    ),
    radio(
      words.value.custom,
      custom,
      () =>
        showDialog(
          import('../../features/settings/custom-dialog.tsx').then((module) => module.CustomDialog),
        ),
      custom ? sizeOf(choice.value.level) : undefined,
    ),
  ];
}

function ruleItems(): MenuItem[] {
  return RULES.map((rule) => {
    const { name, promise } = words.value.rules[rule];
    return gameOption(name, choice.value.rule === rule, { rule }, promise);
  });
}

/** Only a no-guess board has a grade. */
function gradeGroups(): MenuItem[][] {
  if (choice.value.rule !== 'no-guess') return [];
  const { anyGrade, gradeNotes } = words.value;
  const option = (grade: Settings['grade'], label: string, note?: string): MenuItem =>
    gameOption(label, settings.value.grade === grade, { grade }, note);
  return [
    [
      option('any', anyGrade),
      ...GRADES.map((grade) => option(grade, text.value.grades[grade], gradeNotes[grade])),
    ],
  ];
}

function switchItems(): MenuItem[] {
  return (['marks', 'sound', 'music'] as const).map((name) => ({
    kind: 'checkbox',
    label: words.value[name],
    checked: settings.value[name],
    run: () => changeSettings({ [name]: !settings.value[name] }),
  }));
}

function storedItems(): MenuItem[] {
  const open = (files: File[]): Promise<unknown> =>
    inBackground(
      withWords(import('../../features/files/open-files.ts')).then(({ openFiles }) =>
        openFiles(files),
      ),
    );
  return [
    {
      label: words.value.bestTimes,
      run: () =>
        showDialog(
          import('../../features/history/best-times.tsx').then((module) => module.BestTimes),
        ),
    },
    {
      label: words.value.history,
      run: () =>
        showDialog(
          import('../../features/history/history-dialog.tsx').then(
            (module) => module.HistoryDialog,
          ),
        ),
    },
    {
      label: words.value.unfinished,
      run: () =>
        showDialog(
          import('../../features/history/unfinished-games.tsx').then(
            (module) => module.UnfinishedGames,
          ),
        ),
    },
    { label: words.value.share, run: showShare },
    { label: words.value.openBoard, run: () => pickFiles(open) },
  ];
}

function clockItems(): MenuItem[] {
  const { clock } = session.value.game.setup;
  return [
    ...(['stopwatch', 'untimed'] as const).map((clockMode) =>
      gameOption(words.value[clockMode], clock.mode === clockMode, { clockMode }),
    ),
    radio(
      words.value.countdown,
      clock.mode === 'countdown',
      () =>
        showDialog(
          import('../../features/settings/countdown-dialog.tsx').then(
            (module) => module.CountdownDialog,
          ),
        ),
      text.value.seconds({ seconds: settings.value.countdownSeconds }),
    ),
  ];
}

function zoomItems(): MenuItem[] {
  return [
    { label: words.value.zoomIn, key: '+', run: zoomIn },
    { label: words.value.zoomOut, key: '-', run: zoomOut },
    { label: words.value.fit, key: '0', run: fitToScreen },
  ];
}

function themeItems(): MenuItem[] {
  return THEMES.map((theme) =>
    radio(
      words.value.themes[theme],
      settings.value.theme === theme,
      () => changeSettings({ theme }),
      theme === 'modern' ? words.value.followsSystem : undefined,
    ),
  );
}

function languageItems(): MenuItem[] {
  return LANGUAGES.map((code) =>
    radio(LANGUAGE_NAMES[code], language.value === code, () => changeSettings({ language: code })),
  );
}

function helpItems(): MenuItem[] {
  return [
    { label: words.value.howToPlay, key: 'F1', run: showHelp },
    {
      label: words.value.tutorial,
      run: () =>
        showDialog(import('../../features/learn/course.tsx').then((module) => module.FirstSteps)),
    },
    {
      label: words.value.about,
      run: () => showDialog(import('../../features/help/about.tsx').then((module) => module.About)),
    },
  ];
}
