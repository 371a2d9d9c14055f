import { Pin, Shirt } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameThing, type Thing } from '#shared/expedition/thing.ts';
import { openPopover } from '../components/overlays.tsx';
import { dragged } from './dragging.ts';

interface Props {
  thing: Thing & { place?: string; condition?: string };
  fromId: number | null;
  pinned?: number;
  /** The last change brought it here. */
  moved?: boolean;
  /** What opens on a click or Enter, which is also how it is moved without a mouse. */
  children: ReactNode;
}

export function Chip({ thing, fromId, pinned = 0, moved, children }: Props): ReactNode {
  return (
    <button
      type="button"
      className={`chip${pinned > 0 ? ' pinned' : ''}${moved ? ' moved' : ''}`}
      data-chip={`${fromId} ${thing.itemId}`}
      aria-haspopup="dialog"
      draggable
      onDragStart={({ dataTransfer }) => {
        dataTransfer.setData('text/plain', thing.name);
        dataTransfer.effectAllowed = 'move';
        dragged.set({ thing, fromId });
      }}
      onDragEnd={() => dragged.set(null)}
      onClick={({ currentTarget }) => openPopover(currentTarget, thing.name, children)}
    >
      {pinned > 0 && <Pin role="img" aria-hidden={false} aria-label="Pinned:" />}
      {thing.place === 'worn' && <Shirt role="img" aria-hidden={false} aria-label="Worn:" />}
      {nameThing(thing)}
      {thing.condition === 'damaged' && <em>damaged</em>}
      {moved && <em>moved</em>}
    </button>
  );
}

/** Focus follows a thing to its new carrier, once the board has been redrawn. */
export function focusChip(carrierId: number, itemId: number, framesLeft = 60): void {
  const chip = document.querySelector<HTMLElement>(`[data-chip="${carrierId} ${itemId}"]`);
  if (chip && framesLeft < 57) chip.focus();
  else if (framesLeft > 0) requestAnimationFrame(() => focusChip(carrierId, itemId, framesLeft - 1));
}
