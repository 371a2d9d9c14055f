import { armoryRouter } from './armory/router.ts';
import { covenantRouter } from './covenant/router.ts';
import { expeditionsRouter } from './expeditions/router.ts';
import { ledgerRouter } from './ledger/router.ts';
import { router } from './procedures.ts';
import { rosterRouter } from './roster/router.ts';

export const appRouter = router({
  covenant: covenantRouter,
  roster: rosterRouter,
  armory: armoryRouter,
  expeditions: expeditionsRouter,
  ledger: ledgerRouter,
});

export type AppRouter = typeof appRouter;
export type Caller = ReturnType<AppRouter['createCaller']>;
