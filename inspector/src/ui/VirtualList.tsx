import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useSize } from './size.ts';

interface VirtualListProps<Item> {
  label: string;
  items: readonly Item[];
  rowHeight: number;
  /** The index of a row to bring into view whenever it changes. */
  reveal?: number;
  keyOf(item: Item): string | number;
  children(item: Item): VNode;
}

/** A list that draws only the rows in view. */
export function VirtualList<Item>(props: VirtualListProps<Item>): VNode {
  const { label, items, rowHeight, reveal = -1, keyOf, children } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const { height } = useSize(scroller).value;
  const [top, setTop] = useState(0);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || reveal < 0 || height === 0) return;
    const least = (reveal + 1) * rowHeight - height;
    element.scrollTop = Math.min(reveal * rowHeight, Math.max(least, element.scrollTop));
    setTop(element.scrollTop);
  }, [reveal, rowHeight, height]);

  const first = Math.max(0, Math.floor(top / rowHeight) - 2);
  const inView = items.slice(first, first + Math.ceil(height / rowHeight) + 5);
  return (
    <div ref={scroller} class="scroll" onScroll={(event) => setTop(event.currentTarget.scrollTop)}>
      <ul
        aria-label={label}
        style={{ height: `${items.length * rowHeight}px`, paddingTop: `${first * rowHeight}px` }}
      >
        {inView.map((item) => (
          <li key={keyOf(item)} style={{ height: `${rowHeight}px` }}>
            {children(item)}
          </li>
        ))}
      </ul>
    </div>
  );
}
