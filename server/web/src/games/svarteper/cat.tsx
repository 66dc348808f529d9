// Svarteper himself, as the black cat of the picture decks.

function Cat({ look = "" }) {
  return (
    <svg class={`cat ${look}`} viewBox="0 0 40 40" aria-hidden="true">
      <path class="fur" d="M5 3l10 7q5-1.5 10 0l10-7 1 17q2 17-16 17T4 20z" />
      <path class="eyes" d="M9 21q5-7 9 1-5 4-9-1M31 21q-5-7-9 1 5 4 9-1" />
      <path class="pupils" d="M14 19.5v2.5M26 19.5v2.5" />
      <path class="whiskers" d="M19 27h2l-1 2q-2 4-5 1M20 29q2 4 5 1" />
    </svg>
  );
}

/** It fits in a line of text. */
export const CatMark = () => <Cat look="cat-mark" />;

/** As large as the text around it allows, like any card. */
export function CatCard() {
  return (
    <span class="card cat-card">
      <Cat />
    </span>
  );
}
