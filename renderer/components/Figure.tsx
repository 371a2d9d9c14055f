import { type ReactNode, useRef, useState } from 'react';
import { Dialog, Popover } from 'react-aria-components';
import type { Column } from '#shared/total.ts';
import { Facts } from './Screen.tsx';

interface Props {
  /** What the figure is, and whose: "Piers: Burden". */
  of: string;
  working?: string | readonly string[];
  /** For a sum too long for a line. */
  column?: Column;
  className?: string;
  children: string | number;
}

/** A computed figure, which opens to its arithmetic. */
export function Figure({ of, working = [], column, className = '', children }: Props): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        ref={button}
        type="button"
        className={`figure ${className}`}
        aria-label={`${of} ${children}`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {children}
      </button>
      {open && (
        <Popover isOpen onOpenChange={setOpen} triggerRef={button} className="popover">
          <Dialog className="working" aria-label={of}>
            <strong>{of}</strong>
            {column && <Facts facts={column} />}
            {[working].flat().map((step) => (
              <p key={step}>{step}</p>
            ))}
          </Dialog>
        </Popover>
      )}
    </>
  );
}

/** The number carries the meaning; the colour only deepens with it. */
export const penaltyClass = (penalty: number): string => `penalty level-${Math.min(penalty, 4)}`;
