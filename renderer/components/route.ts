import type { Inputs } from '../api/types.ts';
import { createStore } from './store.ts';

export type Route =
  | { screen: 'expeditions' | 'roster'; id?: number }
  | { screen: 'armory'; id?: number; tab?: 'stock' | 'kits' | 'restock' }
  | { screen: 'vis'; id?: number; tab?: 'stocks' | 'sources' | 'years' }
  | { screen: 'devices'; id?: number }
  | { screen: 'library'; id?: number; tab?: 'texts' | 'loans' }
  | { screen: 'treasury'; tab?: 'accounts' | 'folk' | 'means' | 'cash' }
  | { screen: 'ledger'; filter?: Omit<Inputs['ledger']['lines'], 'eventId'> }
  | { screen: 'overview' | 'seasons' | 'chronicle' | 'reckoner' | 'covenant' }
  | { screen: 'help'; page?: string };

export const HOME: Route = { screen: 'overview' };

// The address holds the token, so the place is kept in the history entry, which also survives a reload.
const route = createStore<Route>(history.state ?? HOME);
addEventListener('popstate', ({ state }) => route.set(state ?? HOME));

export const useRoute = route.use;

export function go(to: Route): void {
  history.pushState(to, '');
  route.set(to);
}
