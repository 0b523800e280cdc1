// What every visit uses, but a first click does not. It loads as soon as the board is up.

import { recordPointerPath } from './board/pointer-path.ts';
import { mountResultLine } from './features/figures/result-line.ts';
import { receiveFiles } from './features/files/receive-files.ts';
import { mountVerdictLine } from './features/replay/verdict-line.ts';
import { rehearseFirstClick } from './game/rehearsal.ts';
import './features/figures/unfold.css';

rehearseFirstClick();
recordPointerPath();
mountResultLine();
mountVerdictLine();
receiveFiles();
