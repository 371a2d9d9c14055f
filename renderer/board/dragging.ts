import type { Thing } from '#shared/expedition/thing.ts';
import { createStore } from '../components/store.ts';

export interface Dragged<T extends Thing = Thing> {
  thing: T;
  /** Null for something left behind. */
  fromId: number | null;
}

export const dragged = createStore<Dragged | null>(null);
