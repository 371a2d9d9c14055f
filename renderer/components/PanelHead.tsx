import { Ellipsis, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Button, MenuButton, type MenuEntry } from './Button.tsx';

interface Props {
  name: string;
  more: MenuEntry[];
  onEdit(): void;
  onClose(): void;
  children: ReactNode;
}

/** Heads the side panel of a character or an item. It takes the focus, or the keyboard would have the whole table to cross. */
export function PanelHead({ name, more, onEdit, onClose, children }: Props): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <header className="panel-head">
      <h2 ref={heading} tabIndex={-1}>
        {name}
      </h2>
      <Button look="button small" onClick={onEdit}>
        Edit
      </Button>
      <MenuButton label={`More for ${name}`} icon={<Ellipsis />} entries={more} />
      <Button look="icon" aria-label="Close" onClick={onClose}>
        <X />
      </Button>
      <p>{children}</p>
    </header>
  );
}
