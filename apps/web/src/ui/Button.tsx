import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from '../art/Icon.tsx';

interface ButtonProps extends ComponentProps<'button'> {
  icon?: IconName;
  isPrimary?: boolean;
  /** Unlike `disabled`, this lets a keyboard user keep their place. */
  isUnavailable?: boolean;
}

export function Button(props: ButtonProps): ReactNode {
  const { icon, isPrimary, isUnavailable, onClick, children, ...rest } = props;
  return (
    <button
      type="button"
      className={isPrimary ? 'button primary' : 'button'}
      aria-disabled={isUnavailable || undefined}
      onClick={isUnavailable ? undefined : onClick}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
