import { useEffect, useEffectEvent } from 'react';
import { isOverlayOpen } from './overlays.tsx';

const isMac = navigator.userAgent.includes('Mac');
export const CONTROL = isMac ? '⌘' : 'Ctrl';

function isTyping(): boolean {
  const focused = document.activeElement;
  return (
    focused instanceof HTMLTextAreaElement ||
    (focused instanceof HTMLInputElement && focused.type !== 'checkbox')
  );
}

/** In a field whose text is already saved, Undo is the covenant's and not the field's. */
export const isEditing = (): boolean => isTyping() && !document.activeElement?.hasAttribute('data-saved');

/** Keys such as "d" or "mod+shift+z". They rest while a dialog is open; and in a text field, all but those in `always`. */
export function useKeys(actions: Record<string, () => unknown>, always: string[] = []): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const mod = event.ctrlKey || event.metaKey;
    const held = [mod && 'mod', event.altKey && 'alt', event.shiftKey && 'shift'];
    const key = [...held, event.key?.toLowerCase()].filter(Boolean).join('+');
    const action = actions[key];
    const busy =
      (mod ? isEditing() : isTyping()) ||
      event.target instanceof HTMLSelectElement ||
      (event.target as Element).closest?.('[role=menu], [role=dialog]');
    if (!action || isOverlayOpen() || (busy && !always.includes(key))) return;
    event.preventDefault();
    // A held D must not pass a week.
    if (mod || !event.repeat) action();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
