import { useEffect, useRef } from 'react';
import type { Status } from '../api/covenant.ts';
import { closeDialog, closePopover } from '../components/overlays.tsx';
import { go, HOME } from '../components/route.ts';

/**
 * A form or screen left over from one covenant would act on whatever has the same id in the next.
 * They stay only when the last could not be saved, since the next is then its copy.
 */
export function useFreshStart(open: Status['open'] | undefined): void {
  const last = useRef(open);
  useEffect(() => {
    const before = last.current;
    last.current = open;
    if (!before && open) closeDialog();
    if (!before || before.path === open?.path || (open && before.trouble)) return;
    closeDialog();
    closePopover();
    go(HOME);
  }, [open]);
}
