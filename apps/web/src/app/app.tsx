import { InputError } from "@knight/core";
import { ALL_RULES, asksFor, BEST_RULES, CHECKED_RULES } from "@knight/core/internal";
import { type ComponentType, Fragment, lazy, memo, type ReactElement, Suspense, useEffect } from "react";
import { currentPlace, type Place } from "../platform/place.js";
import { useStore } from "../platform/store.js";
import * as say from "../say.js";
import { PlayScreen } from "../screens/play/play-screen.js";
import { LinkButton } from "../ui/button.js";
import { Trouble } from "../ui/stage.js";
import { Bar, SCREEN_NAMES } from "./bar.js";
import { LanguageSwitch, language } from "./language.js";
import { forgetPlace } from "./last-places.js";
import { Notices } from "./notices.js";
import { SafetyNet } from "./safety-net.js";

type ScreenName = (typeof SCREEN_NAMES)[number];

/** Only Play is loaded before it is wanted. */
const SCREENS: Record<ScreenName, ComponentType<Place>> = {
  play: PlayScreen,
  learn: lazy(async () => ({ default: (await import("../screens/learn/learn-screen.js")).LearnScreen })),
  class: lazy(async () => ({ default: (await import("../screens/class/class-screen.js")).ClassScreen })),
  make: lazy(async () => ({ default: (await import("../screens/make/make-screen.js")).MakeScreen })),
  tours: lazy(async () => ({ default: (await import("../screens/tours/tours-screen.js")).ToursScreen })),
  print: lazy(async () => ({ default: (await import("../screens/print/print-screen.js")).PrintScreen })),
  recursion: lazy(async () => ({
    default: (await import("../screens/recursion/recursion-screen.js")).RecursionScreen,
  })),
};

const RULES_TAKEN: Partial<Record<ScreenName, readonly string[]>> = {
  tours: [...CHECKED_RULES, ...BEST_RULES],
  print: ["safe", "leaper", "closed"],
};

/** The screen, unless its link has a rule that it cannot obey. */
function Obeying({ place, screen }: { readonly place: Place; readonly screen: ScreenName }): ReactElement {
  const { top, left } = place.query;
  const asked = { halves: top ?? left, ...place.query };
  const rule = ALL_RULES.find((name) => !RULES_TAKEN[screen]?.includes(name) && asksFor(asked, name));
  if (rule) throw new InputError("conflict", () => say.complaint.rule({ rule }));
  const Screen = SCREENS[screen];
  return <Screen {...place} />;
}

const OpenScreen = memo(function OpenScreen({ place }: { readonly place: Place }): ReactElement {
  const open = SCREEN_NAMES.find((name) => name === (place.screen === "hand-in" ? "class" : place.screen));
  // Each screen opens at its top.
  useEffect(() => void scrollTo(0, 0), [open]);

  const home = <LinkButton label={say.app.playToday()} look="primary" to="#/play" />;
  return (
    <SafetyNet place={place} exit={home} onCatch={forgetPlace}>
      <Suspense key={open} fallback={<div aria-busy />}>
        {open ? (
          <Obeying place={place} screen={open} />
        ) : (
          <Trouble title={say.app.badLink()} text={say.app.noSuchPart()}>
            {home}
          </Trouble>
        )}
      </Suspense>
    </SafetyNet>
  );
});

/** Their subjects are explained in English alone, so all that is around them is too. */
const IN_ENGLISH = ["tours", "recursion"];

export function App(): ReactElement {
  const place = useStore(currentPlace);
  const chosen = useStore(language);
  const isTranslated = !IN_ENGLISH.includes(place.screen);
  say.speakIn(isTranslated ? chosen : "en");
  return (
    <Fragment key={say.lang}>
      <Bar open={place.screen} />
      <Notices />
      <OpenScreen place={place} />
      {isTranslated && <LanguageSwitch />}
    </Fragment>
  );
}
