import { BOUNDS } from '#shared/bounds.ts';
import { isUnweighed, type Measure, trueWeight } from '#shared/load/weight.ts';
import { heavinessText } from '#shared/typed/figures.ts';

/** A file that gives no weight agrees with any. */
export const differsInWeight = (item: Measure, stated: Measure): boolean =>
  !isUnweighed(stated) && trueWeight(stated) !== trueWeight(item);

/** "Chest (80 lb)", to tell it from a chest of another weight. */
export function nameByWeight(name: string, measure: Measure): string {
  const heaviness = ` (${heavinessText(measure)})`;
  return name.slice(0, BOUNDS.nameLength - heaviness.length) + heaviness;
}
