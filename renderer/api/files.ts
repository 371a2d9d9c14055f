import { request } from './client.ts';

export const post = (path: string, body: object): Promise<Response> =>
  request(path, { method: 'POST', body: JSON.stringify(body) });

/** The desktop app saves or opens a file itself. In a browser the bytes come to the page, which does. */
export async function receive(response: Response, intent: 'save' | 'open'): Promise<true> {
  if (response.status === 204) return true;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await response.blob());
  if (intent === 'save') link.download = decodeURIComponent(response.headers.get('x-file-name') ?? '');
  else link.target = '_blank';
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
  return true;
}
