import { useQuery } from '@tanstack/react-query';
import { api } from '../api/client.ts';
import type { Outputs } from '../api/types.ts';

export type Board = Outputs['expeditions']['board'];

export const useBoard = (id: number): { data: Board | undefined; error: unknown } =>
  useQuery(api.expeditions.board.queryOptions({ id }));
