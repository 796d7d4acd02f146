/** `GET` gives `{publicKey}`, `PUT` subscribes the device that asks, and `DELETE` ends that. */
export const PUSH_PATH = "api/profile/push";

/** What a device is sent, already in its language. */
export interface PushMessage {
  readonly kind: "turn" | "ready" | "over";
  /** The table's. */
  readonly code: string;
  readonly language: string;
  readonly title: string;
  readonly body: string;
}
