import { Check, Copy } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { MARKUPS, type Markup } from '#shared/documents/choices.ts';
import { MenuButton } from './Button.tsx';
import { announce, attempt } from './Notices.tsx';

interface Props {
  label: string;
  /** An icon in place of the label. */
  small?: boolean;
  textOf(markup: Markup): Promise<string>;
}

/** Copies something for a wiki or a forum. */
export function CopyMenu({ label, small, textOf }: Props): ReactNode {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(false), 3000) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);
  async function copy(markup: Markup): Promise<void> {
    await navigator.clipboard.writeText(await textOf(markup));
    announce({ label: `Copy as ${markup}` });
    setCopied(true);
  }
  return (
    <MenuButton
      label={copied && !small ? 'Copied' : label}
      icon={small ? copied ? <Check /> : <Copy /> : undefined}
      entries={MARKUPS.map((markup) => [`As ${markup}, for the players`, () => attempt(copy(markup))])}
    />
  );
}
