import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useShortcuts } from "../game/use-shortcuts.js";
import { Question } from "./Question.js";
import { type Exercise, isDue, markSolved } from "./solved.js";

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
  /** Keeps a solved puzzle on show, with its explanation. */
  const [answered, setAnswered] = useState<Exercise>();
  const screen = useRef<HTMLDivElement>(null);
  useShortcuts(screen);
  useLayoutEffect(() => {
    if (asked.length > 0) screen.current?.focus({ preventScroll: true });
  }, [asked]);

  const due = exercises.filter(isDue);
  const lastAsked = ({ puzzle }: Exercise): number => asked.lastIndexOf(puzzle.key);
  const isRested = (each: Exercise): boolean =>
    !asked.slice(-RETURNS_AFTER).includes(each.puzzle.key);
  const exercise =
    answered ?? due.find(isRested) ?? due.toSorted((a, b) => lastAsked(a) - lastAsked(b)).at(0);
  return (
    <div ref={screen} tabIndex={-1}>
      {exercise ? (
        <Question
          key={`${asked.length} ${exercise.puzzle.key}`}
          exercise={exercise}
          onAnswer={(right) => {
            setAnswered(exercise);
            if (right) markSolved(exercise);
          }}
          onNext={() => {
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
