import { Component, type ComponentType, type FunctionComponent, h, type VNode } from "preact";

/**
 * Draws a component again only when its props have changed. Preact's own `memo` comes with
 * `preact/compat`, which also changes how every form's events behave.
 */
export function memo<Props extends object>(
  draw: FunctionComponent<Props>,
  compared: (props: Props) => unknown[] = (props) => [
    ...Object.keys(props),
    ...Object.values(props),
  ],
): ComponentType<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      const [before, after] = [compared(this.props), compared(next)];
      return before.length !== after.length || before.some((value, at) => value !== after[at]);
    }

    override render(): VNode<Props> {
      return h(draw, this.props);
    }
  };
}
