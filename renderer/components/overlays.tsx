import { type ReactNode, useMemo } from 'react';
import { Dialog, Modal, ModalOverlay, Popover } from 'react-aria-components';
import { ErrorBoundary } from 'react-error-boundary';
import { Problem } from './Loaded.tsx';
import { createStore } from './store.ts';
import './overlays.css';

interface Anchored {
  anchor: Element;
  label: string;
  content: ReactNode;
}

const POPOVER_MARGIN = 12;

// One of each for the whole window: a board of a thousand things then needs only plain buttons.
const dialog = createStore<{ key: number; content: ReactNode } | null>(null);
const popover = createStore<Anchored | null>(null);

export const closePopover = (): void => popover.set(null);
export const openPopover = (anchor: Element, label: string, content: ReactNode): void =>
  popover.set({ anchor, label, content });

export function replacePopover(label: string, content: ReactNode): void {
  const anchor = popover.get()?.anchor;
  if (anchor) openPopover(anchor, label, content);
}

export function openDialog(content: ReactNode): void {
  const anchor = popover.get()?.anchor;
  closePopover();
  // So that focus comes back to something that is still there.
  if (anchor instanceof HTMLElement) anchor.focus();
  dialog.set({ key: (dialog.get()?.key ?? 0) + 1, content });
}

export const closeDialog = (): void => dialog.set(null);
export const currentDialog = (): unknown => dialog.get();
export const isOverlayOpen = (): boolean => dialog.get() !== null || popover.get() !== null;

export function Overlays(): ReactNode {
  const modal = dialog.use();
  const anchored = popover.use();
  const triggerRef = useMemo(() => ({ current: anchored?.anchor ?? null }), [anchored]);
  return (
    <>
      {modal && (
        <ModalOverlay isOpen onOpenChange={closeDialog} className="backdrop">
          <Modal className="modal">
            <ErrorBoundary key={modal.key} FallbackComponent={Problem}>
              {modal.content}
            </ErrorBoundary>
          </Modal>
        </ModalOverlay>
      )}
      {anchored && (
        <Popover
          isOpen
          onOpenChange={closePopover}
          triggerRef={triggerRef}
          // It grows away from the nearer edge, as what it holds arrives or is opened.
          placement={anchored.anchor.getBoundingClientRect().top > innerHeight / 2 ? 'end bottom' : 'end top'}
          maxHeight={innerHeight - 2 * POPOVER_MARGIN}
          containerPadding={POPOVER_MARGIN}
          className="popover"
        >
          <Dialog key={anchored.label} aria-label={anchored.label}>
            {anchored.content}
          </Dialog>
        </Popover>
      )}
    </>
  );
}
