import { armoryRouter } from '../features/armory/router.ts';
import { chronicleRouter } from '../features/chronicle/router.ts';
import { covenantRouter } from '../features/covenant/router.ts';
import { devicesRouter } from '../features/devices/router.ts';
import { expeditionsRouter } from '../features/expeditions/router.ts';
import { foundingRouter } from '../features/founding/router.ts';
import { healthRouter } from '../features/health/router.ts';
import { importRouter } from '../features/import/router.ts';
import { ledgerRouter } from '../features/ledger/router.ts';
import { libraryRouter } from '../features/library/router.ts';
import { loansRouter } from '../features/loans/router.ts';
import { overviewRouter } from '../features/overview/router.ts';
import { printingRouter } from '../features/printing/router.ts';
import { roadRouter } from '../features/road/router.ts';
import { rosterRouter } from '../features/roster/router.ts';
import { searchRouter } from '../features/search/router.ts';
import { seasonsRouter } from '../features/seasons/router.ts';
import { treasuryRouter } from '../features/treasury/router.ts';
import { visRouter } from '../features/vis/router.ts';
import { router } from '../session/procedures.ts';

export const appRouter = router({
  covenant: covenantRouter,
  roster: rosterRouter,
  armory: armoryRouter,
  vis: visRouter,
  devices: devicesRouter,
  expeditions: expeditionsRouter,
  road: roadRouter,
  health: healthRouter,
  ledger: ledgerRouter,
  library: libraryRouter,
  loans: loansRouter,
  chronicle: chronicleRouter,
  overview: overviewRouter,
  seasons: seasonsRouter,
  treasury: treasuryRouter,
  search: searchRouter,
  printing: printingRouter,
  import: importRouter,
  founding: foundingRouter,
});

export type AppRouter = typeof appRouter;
export type Caller = ReturnType<AppRouter['createCaller']>;
