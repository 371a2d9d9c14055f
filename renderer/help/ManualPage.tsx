import type { ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { Button } from '../components/Button.tsx';
import { go } from '../components/route.ts';

// The very pages of docs/, built in so that they can be read offline.
const TEXTS = import.meta.glob<string>(
  ['../../docs/*.md', '!**/{architecture,command-line,desktop,packing,performance}.md'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);
const textOf = (page: string): string | undefined => TEXTS[`../../docs/${page}.md`];

const COMPONENTS: Components = {
  h1: 'h2',
  h2: 'h3',
  h3: 'h4',
  img: () => null,
  a({ href = '', children }) {
    const page = href.replace(/\.md.*/, '');
    return textOf(page) ? (
      <Button look="link" onClick={() => go({ screen: 'help', page })}>
        {children}
      </Button>
    ) : (
      children
    );
  },
};

export default function ManualPage({ page }: { page: string }): ReactNode {
  return (
    <article className="manual">
      <Markdown remarkPlugins={[remarkGfm]} components={COMPONENTS}>
        {textOf(page)}
      </Markdown>
    </article>
  );
}
