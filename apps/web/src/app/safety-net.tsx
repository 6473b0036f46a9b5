import { InputError } from "@knight/core";
import { Component, type ReactNode } from "react";
import { messageOf } from "../platform/failure.js";
import * as say from "../say.js";
import { Button } from "../ui/button.js";
import { Trouble } from "../ui/stage.js";

interface Props {
  /** When it changes, the children get another try. */
  readonly place?: unknown;
  /** A way out of a bad link. */
  readonly exit?: ReactNode;
  readonly onCatch?: () => void;
  readonly children: ReactNode;
}

interface State {
  readonly place?: unknown;
  readonly error?: unknown;
}

/** Shows a message in place of a screen that throws. Screens refuse a bad link by throwing InputError. */
export class SafetyNet extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError = (error: unknown): State => ({ error });

  static getDerivedStateFromProps = ({ place }: Props, state: State): State =>
    place === state.place ? state : { place, error: undefined };

  override componentDidCatch(): void {
    this.props.onCatch?.();
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (error === undefined) return this.props.children;
    if (error instanceof InputError) {
      return (
        <Trouble title={say.app.badLink()} text={messageOf(error)}>
          {this.props.exit}
        </Trouble>
      );
    }
    return (
      <Trouble title={say.app.notShown()} text={`${say.app.savedIsSafe()} ${messageOf(error)}`}>
        <Button label={say.app.reload()} look="primary" onPress={() => location.reload()} />
      </Trouble>
    );
  }
}
