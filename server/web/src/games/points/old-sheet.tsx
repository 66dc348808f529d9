// Brings in a spreadsheet as a game: its cells are pasted or picked, looked at, and saved.

import { signal } from "@preact/signals";
import { FolderOpen } from "lucide-preact";
import type { AddedGames } from "../../api/types.ts";
import type { SheetTerms } from "../../backends/backend.ts";
import { attempt, isBusy, tell } from "../../features/common/questions.tsx";
import { Grid } from "../../features/sheet/grid.tsx";
import { makeTable } from "../../features/tables/make-table.ts";
import { canAddGames, pickedSheet, pickSheet } from "../../features/tables/picked-sheet.ts";
import { draft } from "../../state/drafts.ts";
import { backend, fetched, open, phone, views } from "../../state/engine.ts";
import { redirect } from "../../state/navigation.ts";
import { Button, FileItem, Options } from "../../ui/buttons.tsx";
import { DayField } from "../../ui/day-field.tsx";
import { TextField, Typo } from "../../ui/fields.tsx";
import { Dock, Note, Pending, Section, Title } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { ruleOf, WinsOptions } from "./rule-fields.tsx";

const pasted = signal("");

export function OldSheet() {
  const picked = pickedSheet.value;
  const [terms, change] = draft<SheetTerms>("old-sheet", `${picked?.id}`, {});
  if (!picked) return <Source />;
  const told = { title: terms.title?.trim() || undefined, played_on: terms.played_on?.trim() || undefined };
  // Any two players will do for reading the name and the date.
  const typo = views.sketch({
    kind: "points",
    players: ["1", "2"],
    rules: { title: told.title },
    played_on: told.played_on,
  }).problem;
  const { scores, wins } = terms;
  const tried = { scores, wins, played_on: typo ? undefined : told.played_on };
  const keeper = canAddGames() ? backend : phone;
  const load = () => keeper.trySheet(picked.file, tried);
  const { data, problem, isOld } = fetched.get(
    "old-sheet",
    `${picked.id} ${open.key.value}`,
    Object.values(tried),
    load,
  );
  const isAmbiguous = problem?.code === "ambiguous";
  if (problem && !isAmbiguous && !scores) return <Source refusal={problem.detail} />;

  const isNew = Boolean(data?.added.length);
  return (
    <>
      <Title sub={picked.name}>{t("old-sheet")}</Title>
      {(isAmbiguous || scores) && (
        <Section title={t("which-scores")}>
          <Options
            label={t("which-scores")}
            options={[
              ["per_deal", t("per-deal")],
              ["totals", t("running-totals")],
            ]}
            value={scores}
            onChange={(scores) => change({ scores })}
          />
        </Section>
      )}
      {data ? <Preview added={data} /> : <Pending problem={problem} />}
      {data?.game && isNew && (
        <div class="panel">
          <TextField {...ruleOf("title")} value={terms.title ?? ""} onChange={(title) => change({ title })} />
          <WinsOptions value={wins ?? data.game.rules.wins ?? undefined} onChange={(wins) => change({ wins })} />
          <DayField
            label={t("played-on")}
            value={terms.played_on ?? data.game.played_on}
            onChange={(played_on) => change({ played_on })}
            isInvalid={typo?.field === "played_on"}
            isRecent
          />
          <Typo problem={typo} fields={["played_on", "rules.title"]} />
        </div>
      )}
      <Dock>
        <div class="buttons">
          <Button onTap={() => pickSheet(undefined)}>{t("other-sheet")}</Button>
          <Button
            class="primary"
            disabled={!isNew || isOld || Boolean(problem || typo) || isBusy("import")}
            onTap={() => save(picked.file, { scores, wins, ...told })}
          >
            {t("save")}
          </Button>
        </div>
      </Dock>
    </>
  );
}

function Preview({ added: { game, sheet, text } }: { added: AddedGames }) {
  return (
    <>
      <p class="hint" role="status">
        {text}
      </p>
      {game && sheet && <Grid game={game} sheet={sheet} />}
    </>
  );
}

function save(file: Blob, terms: SheetTerms): void {
  const add = async () => {
    const { text } = await backend.addSheet(file, terms);
    pickSheet(undefined);
    pasted.value = "";
    redirect("history");
    tell(t("sheet-added"), text, { stays: true });
  };
  const addOnce = () => void attempt(add, "import");
  if (canAddGames()) addOnce();
  else attempt(() => makeTable({}, addOnce), "make table");
}

function Source({ refusal }: { refusal?: string }) {
  const type = (text: string) => {
    pasted.value = text;
  };
  return (
    <>
      <Title sub={t("old-sheet-hint")}>{t("old-sheet")}</Title>
      {refusal && <Note role="alert">{refusal}</Note>}
      <label class="field pasted">
        <span>{t("paste-cells")}</span>
        <textarea
          value={pasted.value}
          placeholder={t("cells-example")}
          wrap="off"
          spellcheck={false}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      <div class="panel list">
        <FileItem icon={FolderOpen} label={t("pick-csv")} onPick={pickSheet} />
      </div>
      <Dock>
        <Button class="primary" disabled={!pasted.value.trim()} onTap={() => pickSheet(new Blob([pasted.value]))}>
          {t("show-sheet")}
        </Button>
      </Dock>
    </>
  );
}
