import loadHighs from 'highs';
import { sum } from '#shared/collections.ts';
import { POUND } from '#shared/load/weight.ts';
import type { Counts, Packing, PackingProblem } from '#shared/packing/problem.ts';
import { profileOf } from '#shared/packing/profile.ts';
import { commonGrain } from '#shared/packing/sums.ts';

const highs = await loadHighs();

/** x: how many of a thing a carrier takes. y: a carrier is at a step or above. z: how many of a thing stay. */
function modelOf({ carriers, things }: PackingProblem): { rows: string[]; declarations: string } {
  const grain = things.reduce((common, { load }) => commonGrain(load, common), 0) || 1;
  const pounds = (load: number): number => (Math.floor(load / grain) * grain) / POUND;
  const rows = things.map(
    ({ count }, t) => `${[...carriers.map((_, c) => `x${c}_${t}`), `z${t}`].join(' + ')} = ${count}`,
  );
  const bounds: string[] = [];
  const whole = things.map((_, t) => `z${t}`);
  for (const [c, { id, rooms }] of carriers.entries()) {
    const taken = things.map(({ load }, t) => `${load / POUND} x${c}_${t}`);
    const [free = 0, ...stepped] = rooms.map((room) => pounds(Math.max(0, room)));
    const bought = stepped.map(
      (room, s) => ` - ${(room - (stepped[s - 1] ?? free)).toFixed(6)} y${c}_${s + 1}`,
    );
    rows.push(`${taken.join(' + ')}${bought.join('')} <= ${free + 1e-5}`);
    for (let step = 1; step <= 5; step++) {
      if (step > 1) rows.push(`y${c}_${step} - y${c}_${step - 1} <= 0`);
      bounds.push(`${Number((rooms[step - 1] ?? 0) < 0)} <= y${c}_${step} <= 1`);
      whole.push(`y${c}_${step}`);
    }
    for (const [t, { count, maxEach, only }] of things.entries()) {
      bounds.push(`0 <= x${c}_${t} <= ${only?.includes(id) === false ? 0 : (maxEach ?? count)}`);
      whole.push(`x${c}_${t}`);
    }
  }
  return { rows, declarations: `Bounds\n${bounds.join('\n')}\nGenerals\n${whole.join('\n')}\nEnd` };
}

/**
 * The peer: one solve for each step, worst first, fixing each count before the next. When not everything
 * can go, it only finds the least Load to leave, to within a pound. Where things have a worth, it only finds
 * the least worth to leave. Pins and ranks are not modelled.
 */
export function solveWithHighs(problem: PackingProblem, secondsASolve: number): Packing | null {
  const { carriers, things } = problem;
  const { rows, declarations } = modelOf(problem);
  let proven = true;
  const minimize = (goal: string, fixed: string[], gap: number): Omit<Packing, 'proven'> | null => {
    const result = highs.solve(
      `Minimize\n${goal}\nSubject To\n${[...rows, ...fixed].join('\n')}\n${declarations}`,
      {
        output_flag: false,
        time_limit: secondsASolve,
        mip_rel_gap: 0,
        mip_abs_gap: gap,
      },
    );
    proven &&= result.Status === 'Optimal' || result.Status === 'Infeasible';
    const columns: Record<string, { Index: number; Primal?: number }> = result.Columns;
    const countsOf = (prefix: string): Counts =>
      Object.fromEntries(things.map(({ id }, t) => [id, Math.round(columns[prefix + t]?.Primal ?? 0)]));
    const loads = Object.fromEntries(carriers.map(({ id }, c) => [id, countsOf(`x${c}_`)]));
    const leftBehind = countsOf('z');
    const addsUp = things.every(
      ({ id, count }) => sum([leftBehind, ...Object.values(loads)], (counts) => counts[id] ?? 0) === count,
    );
    return addsUp && result.Status !== 'Infeasible' ? { loads, leftBehind } : null;
  };

  if (things.some(({ worth }) => worth)) {
    const dearest = minimize(things.map(({ worth = 0 }, t) => `${worth} z${t}`).join(' + '), [], 0.5);
    return dearest && { ...dearest, proven };
  }
  const fixed = things.map((_, t) => `z${t} = 0`);
  let plan: Omit<Packing, 'proven'> | null = null;
  for (let step = 5; step >= 1; step--) {
    const atStep = carriers.map((_, c) => `y${c}_${step}`).join(' + ');
    plan = minimize(atStep, fixed, 0.5) ?? plan;
    if (!plan) break;
    fixed.push(`${atStep} <= ${profileOf(problem, plan.loads)[5 - step]}`);
  }
  plan ??= minimize(things.map(({ load }, t) => `${load / POUND} z${t}`).join(' + '), [], 1);
  return plan && { ...plan, proven };
}
