// How a game is played, from the start.

import type * as api from "../../api/types.ts";
import { fetchFile } from "../../device/host.ts";
import { fetched } from "../../state/engine.ts";
import { screensOf } from "../../state/kinds.ts";
import { place } from "../../state/navigation.ts";
import { Face } from "../../ui/cards.tsx";
import { Pending } from "../../ui/layout.tsx";
import { language } from "../../words/words.ts";

const load = async (): Promise<api.Lesson[]> => (await fetchFile(`lessons/${language.value}.json`)).json();

export function Lesson({ kind }: { kind: api.Kind }) {
  // A lesson that failed to come is asked for again at the next visit.
  const { data, problem } = fetched.get("lessons", language.value, place.value.visit, load);
  const lesson = data?.find((it) => it.kind === kind);
  if (!lesson) return <Pending problem={problem} />;
  const { Picture } = screensOf(kind);
  return (
    <article class="lesson">
      <div class="felt cover">
        <span class="fan" aria-hidden>
          <Picture />
        </span>
        <h2>{lesson.title}</h2>
        <p>{lesson.summary}</p>
      </div>
      {lesson.sections.map(({ heading, steps }) => (
        <section class="panel">
          <h3>{heading}</h3>
          <ol class="stack">
            {steps.map((step) => (
              <Step {...step} />
            ))}
          </ol>
        </section>
      ))}
    </article>
  );
}

function Step({ text, rows }: api.LessonStep) {
  const cardRow = ({ label, cards }: api.LessonRow) => (
    <div>
      <dt>{label}</dt>
      <dd>
        {cards.map((card) => (
          <Face card={card} />
        ))}
      </dd>
    </div>
  );
  return (
    <li>
      <p>{text}</p>
      {rows.length > 0 && <dl class="felt">{rows.map(cardRow)}</dl>}
    </li>
  );
}
