// Those who settle as one.

import { signal } from "@preact/signals";
import { House, X } from "lucide-preact";
import { ask } from "../../state/dialog.ts";
import { backend, canPlay, open } from "../../state/engine.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { Dock, Empty, Name, Pending, Title } from "../../ui/layout.tsx";
import { listed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { answer, attempt, Cancel } from "../common/questions.tsx";
import { Avatar } from "../season/avatar.tsx";

const inWords = ([head, ...members]: string[]) => t("household", { head, members: listed(members) });

const all = () => backend.households().data?.households;

/** Another phone may have changed the others meanwhile, so they are read last. */
function replace(before: string[], after: string[]): void {
  const others = all()?.filter(([head]) => head !== before[0]);
  if (others) attempt(() => backend.setHouseholds(after.length ? [...others, after] : others), "households");
}

function askWho(before: string[]): void {
  const chosen = signal(before);
  const flip = (player: string) => {
    const others = chosen.value.filter((other) => other !== player);
    chosen.value = others.length < chosen.value.length ? others : [...others, player];
  };
  const Body = () => {
    const { data, problem } = backend.season("standings", {});
    const housed = all()?.flat() ?? [];
    const free = data && [...data.players, ...data.guests].filter((player) => !housed.includes(player));
    const { length } = chosen.value;
    return (
      <>
        {!free && <Pending problem={problem} />}
        <div class="pills" role="group" aria-label={t("players")}>
          {[...before, ...(free ?? [])].map((player) => (
            <Button class="pill regular" aria-pressed={chosen.value.includes(player)} onTap={() => flip(player)}>
              <Avatar player={player} />
              <Name>{player}</Name>
            </Button>
          ))}
        </div>
        <p class="household-so-far" role="status">
          {length > 1
            ? inWords(chosen.value)
            : t(length ? "household-others" : "household-head", { head: chosen.value[0] })}
        </p>
        <div class="buttons">
          <Cancel />
          <Button class="primary" disabled={length < 2} onTap={answer(() => replace(before, chosen.value))}>
            {t("save")}
          </Button>
        </div>
      </>
    );
  };
  ask(t("household-question"), Body, { isHigh: true });
}

export function Households() {
  const { data, problem } = backend.households();
  const isFixed = !canPlay() || open.link.value === "lost";
  return (
    <>
      <Title sub={open.table.value?.name}>{t("households")}</Title>
      {!data && <Pending problem={problem} />}
      {data?.households.length === 0 && (
        <Empty icon={House} title={t("no-households")}>
          {t("households-hint")}
        </Empty>
      )}
      <ul class="panel list" aria-label={t("households")}>
        {data?.households.map((household) => (
          <li class="row household" key={household[0]}>
            <Button class="item told" disabled={isFixed} onTap={() => askWho(household)}>
              <Avatar player={household[0]} />
              <span>{inWords(household)}</span>
            </Button>
            {!isFixed && (
              <IconButton
                icon={X}
                label={t("remove", { player: listed(household) })}
                onTap={() => replace(household, [])}
              />
            )}
          </li>
        ))}
      </ul>
      {data && canPlay() && (
        <Dock>
          {isFixed && <p class="hint dock-hint">{t("needs-server")}</p>}
          <Button class="primary" disabled={isFixed} onTap={() => askWho([])}>
            {t("new-household")}
          </Button>
        </Dock>
      )}
    </>
  );
}
