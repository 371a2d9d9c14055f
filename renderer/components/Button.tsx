import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Button as AriaButton, Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';

type Props = ComponentProps<'button'> & {
  look?: 'button' | 'button primary' | 'button small' | 'link' | 'icon';
};

export function Button({ look = 'button', onClick, ...button }: Props): ReactNode {
  // The lesser looks stand in lists that close up, where a double click would act on the next row too.
  const once = look !== 'button' && look !== 'button primary';
  return (
    <button
      type="button"
      className={look}
      onClick={(event) => (once && event.detail > 1) || onClick?.(event)}
      {...button}
    />
  );
}

/** False leaves an entry out. */
export type MenuEntry = readonly [label: string, action: () => unknown] | false;

interface MenuProps {
  label: string;
  entries: MenuEntry[];
  /** Shown in place of the label. */
  icon?: ReactNode;
}

export function MenuButton({ label, entries, icon }: MenuProps): ReactNode {
  return (
    <MenuTrigger>
      <AriaButton className={icon ? 'icon' : 'button'} aria-label={label}>
        {icon ?? label}
        {!icon && <ChevronDown />}
      </AriaButton>
      <Popover className="popover list" placement="bottom end">
        <Menu>
          {entries
            .filter((entry) => entry !== false)
            .map(([text, action]) => (
              <MenuItem key={text} className="option" onAction={action}>
                {text}
              </MenuItem>
            ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
