import { Check, Redo2, Search, TriangleAlert, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDate } from '#shared/covenant/calendar.ts';
import { capitalized } from '#shared/words.ts';
import { send } from '../api/client.ts';
import { useCovenant } from '../api/covenant.ts';
import { CONTROL, useKeys } from '../components/keys.ts';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { go, useRoute } from '../components/route.ts';
import { SearchDialog } from '../search/SearchDialog.tsx';

const SCREENS = [
  ['overview', 'seasons', 'expeditions', 'roster'],
  ['armory', 'vis', 'library', 'devices', 'treasury'],
  ['chronicle', 'ledger'],
  ['reckoner', 'covenant', 'help'],
] as const;

export const step = (direction: 'undo' | 'redo'): Promise<unknown> =>
  attempt(async () => ({ label: `${direction} ${(await send.covenant[direction].mutate()).label}` }));

export const search = (): void => openDialog(<SearchDialog />);

export function Sidebar({ saved }: { saved: boolean }): ReactNode {
  const { settings, undo, redo } = useCovenant();
  const route = useRoute();
  useKeys(
    {
      'mod+k': search,
      'mod+z': () => step('undo'),
      'mod+shift+z': () => step('redo'),
      'mod+y': () => step('redo'),
    },
    ['mod+k'],
  );
  return (
    <nav className="sidebar" aria-label="Liber Gregis">
      <div className="brand">
        <strong>Liber Gregis</strong>
        <span>{settings.name}</span>
        <span>{formatDate(settings.date)}</span>
      </div>
      <ul>
        {SCREENS.flatMap((group) =>
          group.map((screen, place) => (
            <li key={screen} className={place === 0 ? 'first' : undefined}>
              <button
                type="button"
                aria-current={route.screen === screen ? 'page' : undefined}
                onClick={() => go({ screen })}
              >
                {capitalized(screen)}
              </button>
            </li>
          )),
        )}
      </ul>
      <div className="tools">
        {redo && (
          <button type="button" onClick={() => step('redo')} title={`Redo: ${redo}`}>
            <Redo2 /> <span>Redo: {redo}</span>
          </button>
        )}
        {undo && (
          <button type="button" onClick={() => step('undo')} title={`Undo: ${undo} (${CONTROL} Z)`}>
            <Undo2 /> <span>Undo: {undo}</span>
          </button>
        )}
        <button type="button" onClick={search}>
          <Search /> <span>Search</span> <kbd>{CONTROL} K</kbd>
        </button>
        <p>
          {saved ? <Check /> : <TriangleAlert />} {saved ? 'Saved' : 'Cannot save'}
        </p>
      </div>
    </nav>
  );
}
