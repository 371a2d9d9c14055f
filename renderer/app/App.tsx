import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api/client.ts';
import { CovenantContext } from '../api/covenant.ts';
import { Notices } from '../components/Notices.tsx';
import { Overlays } from '../components/overlays.tsx';
import { WelcomeScreen } from '../founding/WelcomeScreen.tsx';
import { Banners } from './Banners.tsx';
import { useDroppedFiles } from './use-dropped-files.ts';
import { useMenu } from './use-menu.tsx';
import { Workspace } from './Workspace.tsx';
import './app.css';

/** Asked this often, to notice what the command line or another window has done. */
const POLL_MS = 1000;

export function App(): ReactNode {
  const { data: status, error } = useQuery(
    api.covenant.status.queryOptions(undefined, { refetchInterval: POLL_MS, refetchOnWindowFocus: 'always' }),
  );
  useMenu();
  useDroppedFiles(status);
  const open = status?.open ? { ...status.open, log: status.log } : null;
  return (
    <CovenantContext value={open}>
      <title>{open ? `${open.settings.name} · Liber Gregis` : 'Liber Gregis'}</title>
      <Banners status={status} error={error} />
      {open ? (
        <Workspace key={open.path} saved={error === null && open.trouble === null} />
      ) : (
        status && <WelcomeScreen host={status.host} />
      )}
      <Overlays />
      <Notices />
    </CovenantContext>
  );
}
