import { type IconNode, X } from 'lucide';
import { type ComponentChildren, Fragment, type VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { brief } from './format.ts';
import { Icon } from './Icon.tsx';

interface ButtonProps {
  onClick(): void;
  icon?: IconNode;
  /** Its tooltip, and its name if it has no words. */
  title?: string;
  pressed?: boolean;
  primary?: boolean;
  disabled?: boolean;
  children?: ComponentChildren;
}

export function Button({ icon, title, pressed, primary, children, ...rest }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button ${children ? 'worded' : ''} ${primary ? 'primary' : ''}`}
      title={title}
      aria-label={children ? undefined : title}
      aria-pressed={pressed}
      {...rest}
    >
      {icon && <Icon of={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

interface SelectProps {
  label: string;
  value: string;
  /** Each is a value, or a value and the words for it. */
  options: readonly (string | readonly [value: string, words: string])[];
  onChange(value: string): void;
  class?: string;
}

export function Select({ label, options, onChange, ...rest }: SelectProps): VNode {
  return (
    <select aria-label={label} onChange={(event) => onChange(event.currentTarget.value)} {...rest}>
      {options.map((option) => {
        const [value, words] = typeof option === 'string' ? [option, option] : option;
        return (
          <option key={value} value={value}>
            {words}
          </option>
        );
      })}
    </select>
  );
}

export function Field({ name, children }: { name: string; children: ComponentChildren }): VNode {
  return (
    <div class="field">
      <span class="clip" title={name}>
        {name}
      </span>
      {children}
    </div>
  );
}

interface SectionProps {
  title: string;
  /** Shown at the end of the heading's line. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, aside, children }: SectionProps): VNode {
  return (
    <section class="section" aria-label={title}>
      <div class="row">
        <h3 class="grow">{title}</h3>
        {aside}
      </div>
      {children}
    </section>
  );
}

interface EmptyProps {
  icon: IconNode;
  title: string;
  children?: ComponentChildren;
}

export function Empty({ icon, title, children }: EmptyProps): VNode {
  return (
    <div class="empty">
      <Icon of={icon} size={22} />
      <b>{title}</b>
      <div>{children}</div>
    </div>
  );
}

export function Gauge({ level }: { level: number }): VNode {
  return (
    <div class="gauge">
      <div style={{ width: `${level * 100}%` }} />
    </div>
  );
}

export function Pairs({ of }: { of: Record<string, unknown> }): VNode {
  return (
    <dl class="pairs">
      {Object.entries(of).map(([name, value]) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>{brief(value)}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function Figures({ of = {} }: { of?: Record<string, unknown> }): VNode {
  return (
    <div class="wrap">
      {Object.entries(of).map(([name, value]) => (
        <span key={name} class="chip">
          <span class="muted figure">{name}</span>
          {brief(value)}
        </span>
      ))}
    </div>
  );
}

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card" aria-label={title} onClose={onClose}>
      <header class="row">
        <h2 class="grow">{title}</h2>
        <Button icon={X} title="Close" onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}
