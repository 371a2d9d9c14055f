import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { createStore } from './store.ts';

const problem = createStore<string | null>(null);
const announcement = createStore('');

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Tells a screen reader what a command did. */
export function announce(result: unknown): void {
  problem.set(null);
  if (result instanceof Object && 'label' in result) announcement.set(`Done: ${result.label}`);
}

/** Runs a command that has no form of its own to show a refusal in. */
export async function attempt<T>(command: Promise<T> | (() => Promise<T>)): Promise<T | undefined> {
  try {
    const result = await (typeof command === 'function' ? command() : command);
    announce(result);
    return result;
  } catch (error) {
    problem.set(messageOf(error));
    return undefined;
  }
}

export function Notices(): ReactNode {
  const message = problem.use();
  return (
    <div data-react-aria-top-layer>
      <div className="unseen" role="status">
        {announcement.use()}
      </div>
      {message && (
        <div className="notice" role="alert">
          <p>{message}</p>
          <button type="button" className="icon" aria-label="Dismiss" onClick={() => problem.set(null)}>
            <X />
          </button>
        </div>
      )}
    </div>
  );
}
