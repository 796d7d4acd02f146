import type { VNode } from "preact";
import { string } from "valibot";
import { LANGUAGE_NAMES } from "../../text/compiled/languages.js";
import { LANGUAGE, say } from "../../text/say.js";
import { attempt } from "../device/notices.js";
import { keepLanguage } from "../device/offline/keep-language.js";
import { stored } from "../device/storage/stored.js";

const chosen = stored("language", string(), () => "");

/** The game is saved after every move, so a reload loses nothing. */
function switchTo(language: string): Promise<unknown> {
  return attempt(say("settings.language.failed"), async () => {
    await keepLanguage(language).catch(() => {
      throw new Error(say("settings.language.offline"));
    });
    chosen.update(() => language);
    location.reload();
  });
}

export function LanguagePicker({ onClose }: { onClose: () => void }): VNode {
  return (
    <div class="menu-part stack tight">
      <label class="row spread">
        <span class="row label">
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18" />
          </svg>
          {say("settings.language.label")}
        </span>
        <select
          value={LANGUAGE}
          onChange={({ currentTarget }) => switchTo(currentTarget.value).then(onClose)}
        >
          {Object.entries(LANGUAGE_NAMES).map(([code, name]) => (
            <option key={code} value={code} lang={code} translate={false}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {LANGUAGE !== "en" && <small class="soft">{say("settings.language.modelMade")}</small>}
    </div>
  );
}
