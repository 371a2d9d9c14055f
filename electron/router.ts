import { armoryRouter } from './armory/router.ts';
import { covenantRouter } from './covenant/router.ts';
import { exchangeRouter } from './exchange/router.ts';
import { expeditionsRouter } from './expeditions/router.ts';
import { ledgerRouter } from './ledger/router.ts';
import { router } from './procedures.ts';
import { roadRouter } from './road/router.ts';
import { rosterRouter } from './roster/router.ts';

export const appRouter = router({
  covenant: covenantRouter,
  roster: rosterRouter,
  armory: armoryRouter,
  expeditions: expeditionsRouter,
  road: roadRouter,
  ledger: ledgerRouter,
  exchange: exchangeRouter,
});

export type AppRouter = typeof appRouter;
export type Caller = ReturnType<AppRouter['createCaller']>;
