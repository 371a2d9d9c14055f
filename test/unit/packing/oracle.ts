import type {
  Loads,
  Packing,
  PackingCarrier,
  PackingProblem,
  PackingThing,
} from '#shared/packing/problem.ts';

// The rules of a plan, worked out apart from the solver.

const total = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
const pinsOf = (thing: PackingThing, { id }: PackingCarrier): number => thing.pins?.[id] ?? 0;

export const borneBy = ({ things }: PackingProblem, loads: Loads, id: string): number =>
  total(things.map((thing) => (loads[id]?.[thing.id] ?? 0) * thing.load));

/** Pins stand whatever the other orders say. */
function mostOf(thing: PackingThing, carrier: PackingCarrier): number {
  const allowed = thing.only?.includes(carrier.id) === false ? 0 : (thing.maxEach ?? thing.count);
  return Math.max(allowed, pinsOf(thing, carrier));
}

const limitOf = ({ things }: PackingProblem, carrier: PackingCarrier): number =>
  Math.max(carrier.rooms[5] ?? 0, total(things.map((thing) => pinsOf(thing, carrier) * thing.load)));

export function faultsOf(problem: PackingProblem, { loads, leftBehind }: Packing): string[] {
  const faults: string[] = [];
  for (const thing of problem.things) {
    const counts = [leftBehind, ...Object.values(loads)].map((held) => held[thing.id] ?? 0);
    const whole = counts.every((count) => Number.isInteger(count) && count >= 0);
    if (!whole || total(counts) !== thing.count) faults.push(`${thing.id} does not add up`);
    for (const carrier of problem.carriers) {
      const count = loads[carrier.id]?.[thing.id] ?? 0;
      if (count < pinsOf(thing, carrier)) faults.push(`${carrier.id} lost a pinned ${thing.id}`);
      if (count > mostOf(thing, carrier)) faults.push(`${carrier.id} has too many ${thing.id}`);
    }
  }
  for (const carrier of problem.carriers) {
    if (borneBy(problem, loads, carrier.id) > limitOf(problem, carrier))
      faults.push(`${carrier.id} is overloaded`);
  }
  return faults;
}

/** The worth and the Load that stay of each rank, from 0 up. */
export function leftOf(
  { things }: PackingProblem,
  loads: Loads,
  ranks: number,
): { worth: number; load: number }[] {
  const left = ({ id, count }: PackingThing): number =>
    count - total(Object.values(loads).map((held) => held[id] ?? 0));
  return Array.from({ length: ranks }, (_, rank) => {
    const ranked = things.filter((thing) => (thing.rank ?? 0) === rank);
    return {
      worth: total(ranked.map((thing) => left(thing) * (thing.worth ?? 0))),
      load: total(ranked.map((thing) => left(thing) * thing.load)),
    };
  });
}

/** The Load left of ranks 0 and 1, then the profile. */
export function standingOf(problem: PackingProblem, loads: Loads): number[] {
  const past = (step: number): number =>
    problem.carriers.filter(({ id, rooms }) => borneBy(problem, loads, id) > (rooms[step] ?? 0)).length;
  return [...leftOf(problem, loads, 2).map(({ load }) => load), past(4), past(3), past(2), past(1), past(0)];
}

export const compare = (a: number[], b: number[]): number =>
  a.map((figure, place) => figure - (b[place] ?? 0)).find((gap) => gap !== 0) ?? 0;

/** Every plan that keeps the constraints, those that leave things behind included. */
export function everyPlan(problem: PackingProblem): Loads[] {
  let plans: Loads[] = [{}];
  for (const carrier of problem.carriers) {
    const { id } = carrier;
    const limit = limitOf(problem, carrier);
    for (const thing of problem.things) {
      plans = plans.flatMap((loads) => {
        const left = thing.count - total(Object.values(loads).map((held) => held[thing.id] ?? 0));
        const next: Loads[] = [];
        for (let count = pinsOf(thing, carrier); count <= Math.min(left, mostOf(thing, carrier)); count++) {
          next.push({ ...loads, [id]: { ...loads[id], [thing.id]: count } });
        }
        return next.filter((plan) => borneBy(problem, plan, id) <= limit);
      });
    }
  }
  return plans;
}

/** How many things are on a back that did not have them, leaving out those that are new or whose back has gone. */
export function movedFrom(previous: Loads, { carriers, things }: PackingProblem, loads: Loads): number {
  return total(
    things.map((thing) => {
      const had = carriers.map(({ id }) => previous[id]?.[thing.id] ?? 0);
      const stayed = carriers.map(({ id }, index) => Math.min(had[index] ?? 0, loads[id]?.[thing.id] ?? 0));
      return Math.min(thing.count, total(had)) - total(stayed);
    }),
  );
}
