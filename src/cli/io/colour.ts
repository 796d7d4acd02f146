import picocolors from "picocolors";

/** Whether standard output is a terminal that can take colours and cursor movements. */
export const onScreen: boolean = process.stdout.isTTY === true && process.env.TERM !== "dumb";

/** Styles for standard output. They do nothing in a pipe or under `NO_COLOR`, even in CI. */
export const colour: ReturnType<typeof picocolors.createColors> = picocolors.createColors(
  onScreen && !process.env.NO_COLOR,
);
