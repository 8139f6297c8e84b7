import { useRef, type ComponentProps, type CSSProperties } from 'react';
import { classNames } from '../controls/layout';
import styles from './slider.module.css';

interface SliderProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  min: number;
  max: number;
  value: number;
  /** The lowest and highest value that will be taken. The track is dotted beyond them. */
  allowed?: number[];
  onChange: (value: number) => void;
  /** A finger or the mouse went down on the slider, or came off it. */
  onHold?: (isHeld: boolean) => void;
}

export function Slider({ label, allowed, onChange, onHold, className, ...rest }: SliderProps) {
  const valueAtPress = useRef(rest.value);
  const isScrolling = useRef(false);
  const [filled, from, to] = [rest.value, ...(allowed ?? [])].map(
    (value) => (value - rest.min) / (rest.max - rest.min) || 0,
  );

  function press() {
    valueAtPress.current = rest.value;
    isScrolling.current = false;
    onHold?.(true);
    // The release can come anywhere in the window, or after the slider has gone.
    const pressed = new AbortController();
    const release = ({ type }: Event) => {
      pressed.abort();
      // The browser took the touch for a scroll, having already moved the thumb under it.
      isScrolling.current = type === 'pointercancel';
      if (isScrolling.current) onChange(valueAtPress.current);
      onHold?.(false);
    };
    for (const type of ['pointerup', 'pointercancel']) {
      addEventListener(type, release, { signal: pressed.signal });
    }
  }

  return (
    <input
      type="range"
      aria-label={label}
      {...rest}
      className={classNames(styles.slider, className)}
      style={
        {
          '--filled': filled,
          '--from': from || undefined,
          '--to': to === 1 ? undefined : to,
        } as CSSProperties
      }
      onChange={({ target }) => isScrolling.current || onChange(target.valueAsNumber)}
      onPointerDown={press}
      onTouchEnd={() => (isScrolling.current = false)}
      onTouchCancel={() => (isScrolling.current = false)}
      onKeyDown={() => (isScrolling.current = false)}
    />
  );
}
