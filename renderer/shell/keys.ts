import { useEffect, useEffectEvent } from 'react';
import { isOverlayOpen } from '../components/overlays.tsx';

const isMac = navigator.userAgent.includes('Mac');
export const CONTROL = isMac ? '⌘' : 'Ctrl';

export function isTyping(): boolean {
  const focused = document.activeElement;
  return (
    focused instanceof HTMLTextAreaElement ||
    (focused instanceof HTMLInputElement && focused.type !== 'checkbox')
  );
}

/** Keys such as "d" or "mod+shift+z". They rest while a dialog is open; and in a text field, all but those in `always`. */
export function useKeys(actions: Record<string, () => unknown>, always: string[] = []): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const held = [
      (event.ctrlKey || event.metaKey) && 'mod',
      event.altKey && 'alt',
      event.shiftKey && 'shift',
    ];
    const key = [...held, event.key?.toLowerCase()].filter(Boolean).join('+');
    const action = actions[key];
    const busy =
      isTyping() ||
      event.target instanceof HTMLSelectElement ||
      (event.target as Element).closest?.('[role=menu], [role=dialog]');
    if (!action || isOverlayOpen() || (busy && !always.includes(key))) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
