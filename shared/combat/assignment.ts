interface Option {
  index: number;
  room: number;
  /** What it takes to displace a taker. Every taker holds what is worth most to them, less its price. */
  price: number;
  takers: Set<Taker>;
}

interface Taker {
  values: readonly number[];
  option: Option | null;
}

/** The cheapest known way into an option: the value it forfeits, and who steps in last. */
interface Route {
  option: Option;
  loss: number;
  taker: Taker;
}

const hasRoom = ({ takers, room }: Option): boolean => takers.size < room;

/** Going without is the option past the end of the values, and is worth nothing. */
const surplus = ({ values }: Taker, { index, price }: Option): number => (values[index] ?? 0) - price;

/** Among equal routes one that ends the search is taken first, which keeps a crowd of equals quick. */
const cheaper = (a: Route, b: Route): Route =>
  b.loss < a.loss || (b.loss === a.loss && hasRoom(b.option)) ? b : a;

/** Dijkstra's search for the cheapest chain of displacements that ends where there is room. */
function searchForRoom(
  newcomer: Taker,
  options: readonly Option[],
): { end: Route; passed: Map<Option, Route> } {
  const passed = new Map<Option, Route>();
  let open = options.map((option) => ({ option, loss: -surplus(newcomer, option), taker: newcomer }));
  for (;;) {
    const nearest = open.reduce(cheaper);
    if (hasRoom(nearest.option)) return { end: nearest, passed };
    passed.set(nearest.option, nearest);
    open = open.filter((route) => route !== nearest);
    for (const taker of nearest.option.takers) {
      const lossOnLeaving = nearest.loss + surplus(taker, nearest.option);
      for (const route of open) {
        const loss = lossOnLeaving - surplus(taker, route.option);
        if (loss >= route.loss) continue;
        route.loss = loss;
        route.taker = taker;
      }
    }
  }
}

function admit(newcomer: Taker, options: readonly Option[]): void {
  const { end, passed } = searchForRoom(newcomer, options);
  for (const { option, loss } of passed.values()) option.price += end.loss - loss;
  let step: Route | undefined = end;
  while (step) {
    const taker: Taker = step.taker;
    const vacated: Option | null = taker.option;
    vacated?.takers.delete(taker);
    step.option.takers.add(taker);
    taker.option = step.option;
    step = vacated ? passed.get(vacated) : undefined;
  }
}

/**
 * Gives each taker at most one thing, for the greatest total value: the Hungarian method, with stock.
 * `values[taker][thing]` is a whole number, or −Infinity where forbidden. Returns each taker's thing, or null.
 */
export function bestAssignment(
  values: readonly (readonly number[])[],
  stock: readonly number[],
): (number | null)[] {
  const options = [...stock, Infinity].map(
    (room, index): Option => ({ index, room, price: 0, takers: new Set() }),
  );
  const takers = values.map((row): Taker => ({ values: row, option: null }));
  for (const taker of takers) admit(taker, options);
  return takers.map(({ option }) => (option && option.index < stock.length ? option.index : null));
}
