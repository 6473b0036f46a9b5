import type { LeaperName } from "@knight/core";
import { KIND_NAMES } from "@knight/core/internal";
import { blankBoard, idOf } from "@knight/editor";
import { type ReactElement, useLayoutEffect, useMemo, useState } from "react";
import { useStable } from "../../engine/use-stable.js";
import { useTask } from "../../engine/use-task.js";
import { isDaily, orderOf } from "../../links/order.js";
import { isOn, randomSeed } from "../../links/values.js";
import { appAddress, go, hashOf, type Place, type Query } from "../../platform/place.js";
import * as say from "../../say.js";
import { Button, LinkButton } from "../../ui/button.js";
import { kindChoices, levelChoices, levelName, pieceChoices } from "../../ui/choices.js";
import { DialogButton } from "../../ui/dialog.js";
import { Segments } from "../../ui/fields.js";
import { Section, Trouble } from "../../ui/stage.js";
import { Share } from "../common/share.js";
import { dayNamed, markDaySolved } from "./days.js";
import { GameStage, isSolved } from "./game-stage.js";
import { LearnOffer } from "./learn-offer.js";
import { useGame } from "./progress.js";
import { SetGame } from "./set-game.js";
import { isSameDay, useToday } from "./use-today.js";

export function PlayScreen({ ids, query }: Place): ReactElement {
  if (ids.length === 0) return <NewPuzzles query={query} />;
  const { title, at } = query;
  if (isOn("again", query.again)) {
    const done = <LinkButton label={say.play.next()} icon="next" look="primary" isOnce to="#/learn" />;
    return <SetGame ids={ids} title={say.play.again()} at={at} book="again" onward={done} />;
  }
  const onward = <LinkButton label={say.play.more()} icon="next" look="primary" isOnce to="#/play" />;
  return (
    <SetGame
      ids={ids}
      title={title}
      at={at}
      address={appAddress()}
      onward={onward}
      share={<ShareButton ids={ids} title={title} />}
    >
      <LearnOffer />
      <div className="row">
        <LinkButton label={say.play.todaysPuzzle()} to="#/play" />
        <LinkButton label={say.play.openInMake()} icon="make" to={hashOf({ screen: "make", ids, query: { title } })} />
      </div>
    </SetGame>
  );
}

function ShareButton({ ids, title }: { readonly ids: readonly string[]; readonly title?: string }): ReactElement {
  return (
    <DialogButton label={say.app.share()} icon="share">
      {() => <Share hash={hashOf({ screen: "play", ids, query: { title } })} />}
    </DialogButton>
  );
}

/** The puzzle of the day, and endless others. */
function NewPuzzles({ query }: { readonly query: Query }): ReactElement {
  // Midnight must not take a puzzle from under the player.
  const [openedOn, setDay] = useState(() => new Date());
  const day = query.day ? dayNamed(query.day) : openedOn;
  const isToday = isSameDay(day, useToday());
  const order = useStable(orderOf(query, day));
  const { output, failure = output?.failure } = useTask("answer", order);
  const blank = useMemo(() => blankBoard(order.size), [order.size.rows]);
  const board = output?.puzzle ?? blank;
  const entries = useMemo(() => [{ board }], [board]);
  const [model, dispatch] = useGame(entries, 0);
  const isDaySolved = isDaily(query) && isSolved(model);
  // Before the paint, or leaving at once would lose it.
  useLayoutEffect(() => {
    if (isDaySolved) markDaySolved(day);
  }, [isDaySolved, model]);

  const { kind, leaper: piece, difficulty: level } = order;
  const another = (changes: Query = {}): void =>
    go(hashOf({ screen: "play", query: { kind, piece, level, seed: randomSeed(), ...changes } }));
  const openTodays = (): void => {
    setDay(new Date());
    go("#/play");
  };
  const dated = isToday
    ? say.play.daily()
    : say.play.dated({ day: day.toLocaleDateString(say.lang, { day: "numeric", month: "long" }) });
  if (failure) {
    return (
      <Trouble title={say.play.noneCame()} text={failure}>
        <Button label={say.play.tryAnother()} look="primary" onPress={() => another()} />
      </Trouble>
    );
  }
  return (
    <GameStage
      model={model}
      dispatch={dispatch}
      isWaiting={board === blank}
      title={isDaily(query) ? dated : say.play.ofKind({ kind })}
      badge={levelName(level)}
      head={<LearnOffer />}
      onward={<Button label={say.play.next()} icon="next" look="primary" isOnce onPress={() => another()} />}
    >
      <Section title={say.play.morePuzzles()}>
        <Segments
          label={say.app.kind()}
          value={kind}
          choices={kindChoices(KIND_NAMES)}
          onChange={(kind) => another({ kind })}
        />
        {kind === "grid" && (
          <Segments<LeaperName>
            label={say.app.piece()}
            value={piece ?? "knight"}
            choices={pieceChoices()}
            onChange={(piece) => another({ piece })}
          />
        )}
        <Segments
          label={say.app.level()}
          value={level}
          choices={levelChoices()}
          onChange={(level) => another({ level })}
        />
        <div className="row">
          <Button label={say.play.newPuzzle()} icon="shuffle" isOnce onPress={() => another()} />
          {!(isDaily(query) && isToday) && <Button label={say.play.todays()} isOnce onPress={openTodays} />}
          {board !== blank && <ShareButton ids={[idOf(board)]} />}
        </div>
      </Section>
    </GameStage>
  );
}
