#!/usr/bin/env node
import { reportFailure } from './failure.ts';
import { endQuietlyWhenOutputCloses } from './output.ts';
import { runProgram } from './program.ts';

endQuietlyWhenOutputCloses();
await runProgram(process.argv.slice(2)).catch(reportFailure);
