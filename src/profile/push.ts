/** `GET` gives `{publicKey}`, `PUT` subscribes the device that asks, and `DELETE` ends that. */
export const PUSH_PATH = "api/profile/push";

/** What a device is sent, already in its language. */
export interface PushMessage {
  readonly kind: "turn" | "ready" | "over";
  /** The table's. */
  readonly code: string;
  /** The same if it is sent again, after a try that seemed to fail. */
  readonly wait: string;
  readonly language: string;
  readonly title: string;
  readonly body: string;
}
