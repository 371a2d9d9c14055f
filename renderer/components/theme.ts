import { createStore, type Store } from './store.ts';

const chosen = createStore('system');

export const theme: Store<string> = {
  ...chosen,
  set(name) {
    chosen.set(name);
    localStorage.setItem('theme', name);
    document.documentElement.dataset.theme = name;
  },
};

theme.set(localStorage.getItem('theme') ?? 'system');
