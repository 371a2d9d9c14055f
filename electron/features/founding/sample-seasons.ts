import type { Db } from '../../document/connection.ts';
import { readSeasonLine } from '../seasons/typed-lines.ts';

const PLANS = [
  'Theodora, Spring: reads The Fabric of Man',
  'Theodora, Summer: copies Mirrors',
  'Ignatius, Spring: improves his laboratory',
  'Ignatius, Summer: studies Perdo from vis',
  'Ignatius, Autumn: travels to Durenmar',
  'Aldith, Summer: extracts vis for the covenant',
  'Aldith, Autumn: reads On Beginnings',
  'Corvus, Summer: reads Reed and Alder',
  'Corvus, Winter: reads On Forgetting',
];

export function addSampleSeasons(db: Db): void {
  for (const plan of PLANS) readSeasonLine(db, plan)?.();
}
