import { lazy, type ReactNode, Suspense } from 'react';
import { ATTRIBUTION } from '#shared/api/attribution.ts';
import { go } from '../components/route.ts';
import { Screen, Scrolls, Switch } from '../components/Screen.tsx';
import { PAGES } from './pages.ts';
import './help.css';

const ManualPage = lazy(() => import('./ManualPage.tsx'));

export function HelpScreen({ page = 'guide' }: { page?: string }): ReactNode {
  return (
    <Screen
      title="Help"
      className="help"
      subtitle={ATTRIBUTION}
      aside={[
        'Pages',
        <Switch
          key="pages"
          label="Page"
          choices={PAGES}
          current={page}
          onChoose={(chosen) => go({ screen: 'help', page: chosen })}
        />,
      ]}
    >
      <Scrolls key={page} label="Manual">
        <Suspense>
          <ManualPage page={page} />
        </Suspense>
      </Scrolls>
    </Screen>
  );
}
