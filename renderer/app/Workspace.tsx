import { memo, type ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { send } from '../api/client.ts';
import { useCovenant } from '../api/covenant.ts';
import { ArmoryScreen } from '../armory/ArmoryScreen.tsx';
import { ChronicleScreen } from '../chronicle/ChronicleScreen.tsx';
import { Button } from '../components/Button.tsx';
import { Problem } from '../components/Loaded.tsx';
import { attempt } from '../components/Notices.tsx';
import { type Route, useRoute } from '../components/route.ts';
import { Screen } from '../components/Screen.tsx';
import { CovenantScreen } from '../covenant/CovenantScreen.tsx';
import { DevicesScreen } from '../devices/DevicesScreen.tsx';
import { ExpeditionsScreen } from '../expeditions/ExpeditionsScreen.tsx';
import { HelpScreen } from '../help/HelpScreen.tsx';
import { LedgerScreen } from '../ledger/LedgerScreen.tsx';
import { LibraryScreen } from '../library/LibraryScreen.tsx';
import { OverviewScreen } from '../overview/OverviewScreen.tsx';
import { useWarmPrinting } from '../printing/use-warm-printing.ts';
import { ReckonerScreen } from '../reckoner/ReckonerScreen.tsx';
import { RosterScreen } from '../roster/RosterScreen.tsx';
import { SeasonsScreen } from '../seasons/SeasonsScreen.tsx';
import { TreasuryScreen } from '../treasury/TreasuryScreen.tsx';
import { VisScreen } from '../vis/VisScreen.tsx';
import { ExpeditionScreen } from './ExpeditionScreen.tsx';
import { Sidebar } from './Sidebar.tsx';

// Kept from drawing again when only the sidebar has changed, as it does with every command.
const CurrentScreen = memo(function CurrentScreen({ route }: { route: Route }): ReactNode {
  switch (route.screen) {
    case 'expeditions':
      return route.id ? <ExpeditionScreen key={route.id} id={route.id} /> : <ExpeditionsScreen />;
    case 'roster':
      return <RosterScreen id={route.id} />;
    case 'armory':
      return <ArmoryScreen id={route.id} tab={route.tab} />;
    case 'vis':
      return <VisScreen key={route.id} id={route.id} tab={route.tab} />;
    case 'devices':
      return <DevicesScreen id={route.id} />;
    case 'library':
      return <LibraryScreen id={route.id} tab={route.tab} />;
    case 'treasury':
      return <TreasuryScreen tab={route.tab} />;
    case 'overview':
      return <OverviewScreen />;
    case 'seasons':
      return <SeasonsScreen />;
    case 'chronicle':
      return <ChronicleScreen />;
    case 'ledger':
      return <LedgerScreen filter={route.filter} />;
    case 'reckoner':
      return <ReckonerScreen />;
    case 'covenant':
      return <CovenantScreen />;
    case 'help':
      return <HelpScreen page={route.page} />;
  }
});

function Crash({ error, resetErrorBoundary }: FallbackProps): ReactNode {
  return (
    <Screen
      title="This screen has failed"
      subtitle="Nothing is lost, and the other screens still work."
      actions={<Button onClick={resetErrorBoundary}>Try again</Button>}
    >
      <div className="scrolls stack">
        <Problem error={error} />
        <p>To report it, attach the log: {useCovenant().log}</p>
      </div>
    </Screen>
  );
}

const report = (error: unknown): void =>
  void attempt(
    send.covenant.reportCrash.mutate(String(error instanceof Error ? error.stack : error).slice(0, 20_000)),
  );

export function Workspace({ saved }: { saved: boolean }): ReactNode {
  const route = useRoute();
  useWarmPrinting();
  return (
    <div className="workspace">
      <Sidebar saved={saved} />
      <main>
        <ErrorBoundary FallbackComponent={Crash} resetKeys={[route]} onError={report}>
          <CurrentScreen route={route} />
        </ErrorBoundary>
      </main>
    </div>
  );
}
