import { useQuery } from '@tanstack/react-query';
import { api } from '../api/client.ts';
import type { Outputs } from '../api/types.ts';

export type RoadView = Outputs['road']['view'];

export const RATION_OPTIONS = [
  ['full', 'Full'],
  ['half', 'Half'],
  ['none', 'None'],
] as const;

export const useRoad = (id: number): { data: RoadView | undefined; error: unknown } =>
  useQuery(api.road.view.queryOptions({ id }));

/** The main party, or else by the first of those who went another way. */
export const groupName = ({ manifest }: RoadView, group: number): string =>
  group === 0
    ? 'The main party'
    : `${manifest.carriers.find((carrier) => carrier.group === group)?.name}'s group`;
