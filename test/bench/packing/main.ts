// Usage: npm run bench:packing -- [--plans] [--no-highs] [--seconds N] [--seed N] [--sets N] [FILE or FOLDER…]
import { parseArgs } from 'node:util';
import { solve } from '#shared/packing/solve.ts';
import { shareByHand } from './by-hand.ts';
import { generateAll } from './generate.ts';
import { medianOfThree, type Result, resultOf, timed } from './measure.ts';
import { type ProblemFile, problemOf, readProblems } from './problem-file.ts';
import { describeRow, type Row, summaryOf } from './report.ts';

const { values: options, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: {
    plans: { type: 'boolean' },
    'no-highs': { type: 'boolean' },
    seconds: { type: 'string', default: '8' },
    seed: { type: 'string', default: '0' },
    sets: { type: 'string', default: '1' },
  },
});

const files =
  paths.length > 0 ? paths.flatMap(readProblems) : generateAll(Number(options.seed), Number(options.sets));

function printPlans(): void {
  for (const file of files) {
    const problem = problemOf(file);
    const { value, ms } = medianOfThree(() => solve(problem));
    console.log(JSON.stringify({ name: file.name, ...value, ms: Number(ms.toFixed(3)) }));
  }
}

const recordedIn = ({ best }: ProblemFile): Result | null =>
  best
    ? {
        leftLb: best.leftLb ?? 0,
        leftWorth: best.leftWorth ?? 0,
        profile: best.profile ?? [],
        proven: best.proven ?? false,
      }
    : null;

async function compare(): Promise<void> {
  // An untimed pass first, since the app too solves with code that has been compiled by use.
  for (const file of files.slice(0, 30)) solve(problemOf(file));
  const runs = files.map((file) => {
    const problem = problemOf(file);
    const { value, ms } = medianOfThree(() => solve(problem));
    const row: Row = {
      name: file.name,
      carriers: file.carriers.length,
      ours: resultOf(problem, value),
      ms,
      byHand: resultOf(problem, shareByHand(problem)),
      recorded: recordedIn(file),
    };
    return { problem, row };
  });
  // Read before HiGHS is loaded, so that its memory is not counted.
  const peakMegabytes = process.resourceUsage().maxRSS / 1024;

  const peer = options['no-highs'] ? null : await import('./highs.ts');
  for (const { problem, row } of runs) {
    if (peer) {
      const { value, ms } = timed(() => peer.solveWithHighs(problem, Number(options.seconds)));
      row.highs = { result: resultOf(problem, value), ms };
    }
    console.log(describeRow(row));
  }
  console.log(`\n${summaryOf(runs.map(({ row }) => row)).join('\n')}`);
  console.log(`Peak memory of the whole process, before HiGHS: ${peakMegabytes.toFixed(0)} MB`);
}

if (options.plans) printPlans();
else await compare();
