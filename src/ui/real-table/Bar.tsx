import { createContext, type ReactNode, use } from 'react';
import { createPortal } from 'react-dom';

export const BarContext = createContext<HTMLElement | null>(null);

/** Puts a question's main answers under the thumb, in the bar of its `Frame`. */
export function Bar({ children }: { children: ReactNode }): ReactNode {
  const bar = use(BarContext);
  return bar && createPortal(children, bar);
}
