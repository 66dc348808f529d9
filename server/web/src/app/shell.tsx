// What is always there: the banners, the tabs and the dialog.

import { computed } from "@preact/signals";
import { Diamond, type LucideIcon, Table2, Trophy, Users } from "lucide-preact";
import { OtherTable } from "../features/invite/pairing.tsx";
import { open, referee, shown, views } from "../state/engine.ts";
import { go, place } from "../state/navigation.ts";
import { Button } from "../ui/buttons.tsx";
import { Icon } from "../ui/icon.tsx";
import { t } from "../words/words.ts";
import { Banners } from "./banners.tsx";
import { Dialog } from "./dialog.tsx";
import type { Tab } from "./routes.ts";
import { hasTabs, route, Screen } from "./screen.tsx";

const TABS: [Tab, LucideIcon][] = [
  ["table", Diamond],
  ["sheet", Table2],
  ["season", Trophy],
  ["menu", Users],
];

const tab = computed(() => route.value.tab);

/** The phone has the referee and the game, and can do without the server. */
const isRefereed = computed(
  () => referee.isReady && (Boolean(shown.held.value) || shown.home.value === null || open.link.value === "locked"),
);

export function Shell() {
  return (
    <>
      <div id="app" class={hasTabs.value ? "with-tabs" : undefined} data-refereed={isRefereed.value ? "" : undefined}>
        <header>
          <Banners />
        </header>
        <Screen />
        {/* A television that cannot run the referee has no menu, and must still be able to change tables. */}
        {referee.unfit.value && place.value.screen === "menu" && <OtherTable />}
        {hasTabs.value && <Tabs />}
      </div>
      <Dialog />
    </>
  );
}

/** A long game's sheet is worked out while the finger is down. */
function readSheetAhead(): void {
  const held = shown.held.value;
  if (held && referee.isReady) views.sheet(held);
}

function Tabs() {
  return (
    <nav>
      {TABS.filter(([name]) => name !== "season" || !open.isGameOnly.value).map(([name, icon]) => (
        <Button
          key={name}
          class="tab"
          aria-current={name === tab.value ? "page" : undefined}
          onPointerDown={name === "sheet" ? readSheetAhead : undefined}
          onTap={() => go(name)}
        >
          <Icon of={icon} />
          {t(`nav-${name}`)}
        </Button>
      ))}
    </nav>
  );
}
