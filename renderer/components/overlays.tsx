import { type ReactNode, type SyntheticEvent, useMemo, useRef, useState } from 'react';
import { Dialog, Modal, ModalOverlay, Popover } from 'react-aria-components';
import { ErrorBoundary } from 'react-error-boundary';
import { Button } from './Button.tsx';
import { useKeptFocus } from './kept-focus.ts';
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

/** Escape asks before it discards what was typed into a form, and a click outside does nothing. */
function OpenDialog({ modal }: { modal: { key: number; content: ReactNode } }): ReactNode {
  const typedIn = useRef(new Set<Element>());
  const [asking, setAsking] = useState<{ of: number; focused: Element | null } | null>(null);
  const formOf = ({ target }: SyntheticEvent): Element | null =>
    (target as Element).closest('form') ?? (target as Element).closest('textarea');
  function keepEditing(): void {
    if (asking?.focused instanceof HTMLElement) asking.focused.focus();
    setAsking(null);
  }
  function dismiss(): void {
    if (asking?.of === modal.key) keepEditing();
    else if ([...typedIn.current].some((form) => form.isConnected))
      setAsking({ of: modal.key, focused: document.activeElement });
    else closeDialog();
  }
  return (
    <ModalOverlay isOpen onOpenChange={dismiss} className="backdrop">
      <Modal className="modal">
        <div
          className="modal-content"
          onInput={(event) => {
            const form = formOf(event);
            if (form) typedIn.current.add(form);
            setAsking(null);
          }}
          onReset={({ target }) => typedIn.current.delete(target as Element)}
        >
          <ErrorBoundary key={modal.key} FallbackComponent={Problem}>
            {modal.content}
          </ErrorBoundary>
        </div>
        {asking?.of === modal.key && (
          <div className="discarding" role="alertdialog" aria-label="Discard what you have entered?">
            <p>Discard what you have entered?</p>
            <Button onClick={closeDialog}>Discard</Button>
            <Button look="button primary" onClick={keepEditing} autoFocus>
              Keep editing
            </Button>
          </div>
        )}
      </Modal>
    </ModalOverlay>
  );
}

export function Overlays(): ReactNode {
  useKeptFocus();
  const modal = dialog.use();
  const anchored = popover.use();
  const triggerRef = useMemo(() => ({ current: anchored?.anchor ?? null }), [anchored]);
  return (
    <>
      {modal && <OpenDialog modal={modal} />}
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
