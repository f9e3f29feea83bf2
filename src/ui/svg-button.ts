import type { KeyboardEvent, MouseEvent, SVGProps } from 'react';

/** Makes a part of a drawing a button. `sure` is false for a touch, which may have been meant for a neighbour. */
export function svgButton(name: string, press: (sure: boolean) => void, tabbable = true): SVGProps<SVGGElement> {
  return {
    role: 'button',
    tabIndex: tabbable ? 0 : -1,
    'aria-label': name,
    onClick: ({ nativeEvent }: MouseEvent) =>
      press(!('pointerType' in nativeEvent) || nativeEvent.pointerType === 'mouse'),
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      press(true);
    },
  };
}
