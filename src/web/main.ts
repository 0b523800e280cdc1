import './shell/looks.css';
import './shell/page.css';
import './game/panel.css';
import './shell/window.css';
import './board/board.css';
import './shell/menus/menu-bar.css';
import './shell/notices.css';
import { effect } from '@preact/signals-core';
import { resetCameraWithLevel } from './board/camera.ts';
import { mountBoard } from './board/mount.ts';
import { showHelp } from './features/help/show-help.ts';
import { newGame, retry } from './game/commands.ts';
import { keepTime } from './game/current.ts';
import { openFirstGame } from './game/first-game.ts';
import { mountHeader } from './game/header.ts';
import { answerQuestions } from './game/questions.ts';
import { mountStatusLine } from './game/status-line.ts';
import { mountTools } from './game/tools.ts';
import { part } from './shell/dom.ts';
import { loadLook, wantedLook } from './shell/look.ts';
import { fillsPage } from './shell/media.ts';
import { focusMenuBar, mountMenuBar } from './shell/menus/menu-bar.ts';
import { mountNotices } from './shell/notice-list.ts';
import { inBackground } from './shell/notices.ts';
import { openDialog } from './shell/open-dialog.ts';
import { setting, settings } from './shell/settings.ts';
import { loadLanguage, text, withWords } from './shell/words.ts';

/** Calls `load` now and whenever `choice` changes. Gives the first call, to be waited for. */
function follow<Choice>(
  choice: { readonly value: Choice },
  load: (choice: Choice) => Promise<void>,
): Promise<unknown> {
  return new Promise((resolve) => {
    effect(() => resolve(inBackground(load(choice.value))));
  });
}

function loadSoundsOnceWanted(): void {
  let loading: Promise<unknown> | undefined;
  effect(() => {
    if (!settings.value.sound && !settings.value.music) return;
    loading ??= inBackground(
      import('./features/sound/sounds.ts').then(({ startSounds }) => startSounds()),
    );
  });
}

function pressFunctionKey(event: KeyboardEvent): void {
  const command = event.shiftKey
    ? { F2: retry }[event.key]
    : { F1: showHelp, F2: newGame, F10: focusMenuBar }[event.key];
  if (!command) return;
  // Even behind a dialog, or F1 would open the browser's own help.
  event.preventDefault();
  if (!openDialog.peek()) command();
}

async function start(): Promise<void> {
  await Promise.all([
    follow(setting('language'), loadLanguage),
    follow(wantedLook, loadLook),
    openFirstGame(),
  ]);
  effect(() => {
    document.documentElement.dataset.layout = fillsPage.value ? 'page' : 'window';
    part('h1').textContent = text.value.title;
  });
  keepTime();
  answerQuestions();
  resetCameraWithLevel();
  loadSoundsOnceWanted();
  addEventListener('keydown', pressFunctionKey);
  part('main').hidden = false;
  part('main').addEventListener('contextmenu', (event) => event.preventDefault());
  mountMenuBar();
  mountHeader();
  mountStatusLine();
  mountTools();
  mountNotices();
  mountBoard();
  void inBackground(import('./extras.ts'));
  if (import.meta.env.PROD) {
    // Silent if it fails: the game is whole without it, and the next visit tries again.
    withWords(import('./features/offline/install.ts'))
      .then(({ install }) => install())
      .catch(() => undefined);
  }
}

void start();
