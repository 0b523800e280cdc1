// What every visit uses, but a first click does not. It loads as soon as the board is up.

import { recordPointerPath } from './board/pointer-path.ts';
import { mountResultLine } from './figures/result-line.ts';
import { receiveFiles } from './files/receive-files.ts';
import { mountVerdictLine } from './review/verdict-line.ts';
import { rehearseFirstClick } from './session/rehearsal.ts';
import './figures/unfold.css';

rehearseFirstClick();
recordPointerPath();
mountResultLine();
mountVerdictLine();
receiveFiles();
