import { type ReactElement, useMemo } from "react";
import { player, usePlayerId } from "../../players/players.js";
import * as say from "../../say.js";
import { LinkButton } from "../../ui/button.js";

/** For a player who has not yet made a move. It outlasts their first, so that the board stays under the finger. */
export function LearnOffer(): ReactElement | null {
  const isNew = useMemo(() => player.names("puzzle:").length === 0, [usePlayerId()]);
  if (!isNew) return null;
  return (
    <div className="offer">
      <LinkButton label={say.play.learnOffer()} icon="learn" look="primary" isOnce to="#/learn/move" />
    </div>
  );
}
