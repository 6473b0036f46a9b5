import { type ReactElement, useState } from "react";
import { Piece } from "../../board/piece.js";
import { oneOf } from "../../links/values.js";
import { hashOf, type Place } from "../../platform/place.js";
import { revision } from "../../platform/storage.js";
import { useStore } from "../../platform/store.js";
import * as say from "../../say.js";
import { Button, LinkButton } from "../../ui/button.js";
import { Icon } from "../../ui/icon.js";
import { Page, Section, Status } from "../../ui/stage.js";
import { PlayerButton } from "../common/players.js";
import { dayName, isDaySolved } from "../play/days.js";
import { progressOf } from "../play/progress.js";
import { useToday } from "../play/use-today.js";
import { COURSE, type Lesson } from "./course.js";
import { LessonGame } from "./lesson-game.js";
import { duePuzzles, playAgain } from "./practice.js";

const DAYS_AT_ONCE = 12;

export function LearnScreen({ ids, query }: Place): ReactElement {
  const names = COURSE.map(({ name }) => name);
  const asked = oneOf("learn", ids.at(0), names);
  const lesson = COURSE.find(({ name }) => name === asked);
  return lesson ? <LessonGame lesson={lesson} at={query.at} /> : <Overview />;
}

const isLearnt = ({ exercises }: Lesson): boolean => exercises.every((entry) => progressOf(entry)?.status === "solved");

function Overview(): ReactElement {
  useStore(revision);
  const next = COURSE.find((lesson) => !isLearnt(lesson));
  const due = duePuzzles();
  return (
    <Page title={say.app.screen({ name: "learn" })} corner={<PlayerButton />}>
      <ol className="tiles lessons">
        {COURSE.map((lesson, at) => (
          <li key={lesson.name}>
            <a className={`button ${lesson === next ? "primary" : ""}`} href={`#/learn/${lesson.name}`} data-once>
              <b>{lesson === next ? <Piece name="knight" /> : at + 1}</b>
              {lesson.title()}
              {isLearnt(lesson) && <Tick />}
            </a>
          </li>
        ))}
      </ol>
      <Status
        text={say.learn.done({ done: COURSE.filter(isLearnt).length, count: COURSE.length })}
        tone={next ? "plain" : "good"}
      />
      {!next && <LinkButton label={say.learn.playEasy()} icon="play" look="primary" to="#/play?level=easy" />}
      <Section title={say.play.again()}>
        <p className="aside">{say.learn.againAbout()}</p>
        <Button
          label={say.learn.againCount({ count: due.length })}
          icon="restart"
          disabled={due.length === 0}
          isOnce
          onPress={() => playAgain(due)}
        />
      </Section>
      <PastDays />
    </Page>
  );
}

function Tick(): ReactElement {
  return (
    <span className="tick" role="img" aria-label={say.status.result({ status: "solved" })}>
      <Icon name="check" />
    </span>
  );
}

function PastDays(): ReactElement {
  const today = useToday();
  const [count, setCount] = useState(DAYS_AT_ONCE);
  const days = Array.from(
    { length: count },
    (_, ago) => new Date(today.getFullYear(), today.getMonth(), today.getDate() - ago),
  );
  return (
    <Section title={say.learn.days()}>
      <div className="tiles days">
        {days.map((day) => (
          <a
            key={dayName(day)}
            className="button"
            href={hashOf({ screen: "play", query: { day: dayName(day) } })}
            data-once
          >
            {day.toLocaleDateString(say.lang, { day: "numeric", month: "short" })}
            {isDaySolved(day) && <Tick />}
          </a>
        ))}
      </div>
      <Button label={say.learn.earlierDays()} onPress={() => setCount(count + DAYS_AT_ONCE)} />
    </Section>
  );
}
