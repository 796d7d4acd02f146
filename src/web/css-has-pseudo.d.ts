// The package has types only for its build step.
declare module "css-has-pseudo/browser" {
  export default function start(document: Document): void;
}
