import { request } from '../api/client.ts';
import { attempt } from '../components/Notices.tsx';
import { go, HOME } from '../components/route.ts';

/** A page cannot say where a file is, so it sends the file itself. */
export function openCopy(file: File | undefined): void {
  if (!file) return;
  go(HOME);
  void attempt(
    request(`/api/open-copy?name=${encodeURIComponent(file.name)}`, { method: 'POST', body: file }),
  );
}
