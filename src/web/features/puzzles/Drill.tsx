import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { type Exercise, isDue, markSolved } from "../../device/storage/solved-puzzles.js";
import { Question } from "./Question.js";

/** A missed puzzle returns after this many others: late enough that the answer must be recalled. */
const RETURNS_AFTER = 3;

interface DrillProps {
  exercises: readonly Exercise[];
  /** Shown when none is due. */
  children: ComponentChildren;
}

/** Asks the exercises that are due, in order, until each has been answered rightly. */
export function Drill({ exercises, children }: DrillProps): VNode {
  /** The keys of the puzzles asked so far. */
  const [asked, setAsked] = useState<string[]>([]);
  /** These wait until there is nothing else to ask. */
  const [skipped] = useState(() => new Set<string>());
  /** Keeps a solved puzzle on show, with its explanation. */
  const [answered, setAnswered] = useState<Exercise>();
  const screen = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (asked.length > 0) screen.current?.focus({ preventScroll: true });
  }, [asked]);

  const due = exercises.filter(isDue);
  const lastAsked = ({ puzzle }: Exercise): number => asked.lastIndexOf(puzzle.key);
  const isReady = ({ puzzle: { key } }: Exercise): boolean =>
    !skipped.has(key) && !asked.slice(-RETURNS_AFTER).includes(key);
  const exercise =
    answered ?? due.find(isReady) ?? due.toSorted((a, b) => lastAsked(a) - lastAsked(b)).at(0);
  return (
    <div ref={screen} class="focus-anchor" tabIndex={-1}>
      {exercise ? (
        <Question
          key={`${asked.length} ${exercise.puzzle.key}`}
          exercise={exercise}
          onAnswer={(right) => {
            setAnswered(exercise);
            if (right) markSolved(exercise);
          }}
          onNext={() => {
            if (!answered) skipped.add(exercise.puzzle.key);
            setAsked([...asked, exercise.puzzle.key]);
            setAnswered(undefined);
          }}
        />
      ) : (
        <div class="card stack" role="status">
          {children}
        </div>
      )}
    </div>
  );
}
