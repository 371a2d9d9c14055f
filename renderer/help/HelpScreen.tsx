import { lazy, type ReactNode, Suspense } from 'react';
import { ATTRIBUTION } from '#shared/api/attribution.ts';
import { go } from '../components/route.ts';
import { Screen, Scrolls, Switch } from '../components/Screen.tsx';
import './help.css';

const ManualPage = lazy(() => import('./ManualPage.tsx'));

const PAGES = [
  ['guide', "Storyguide's guide"],
  ['seasons', 'Seasons'],
  ['vis', 'Vis'],
  ['devices', 'Devices'],
  ['library', 'Library and loans'],
  ['treasury', 'Treasury'],
  ['players', 'For the players'],
  ['rules', 'Rules and rulings'],
  ['importing', 'Importing and exporting'],
  ['files', 'Files and backups'],
] as const;

export function HelpScreen({ page = 'guide' }: { page?: string }): ReactNode {
  return (
    <Screen title="Help" subtitle={ATTRIBUTION}>
      <div className="toolbar">
        <Switch
          label="Page"
          choices={PAGES}
          current={page}
          onChoose={(chosen) => go({ screen: 'help', page: chosen })}
        />
      </div>
      <Scrolls key={page} label="Manual">
        <Suspense>
          <ManualPage page={page} />
        </Suspense>
      </Scrolls>
    </Screen>
  );
}
