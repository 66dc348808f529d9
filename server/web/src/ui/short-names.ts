// Names where there is little room, cut so that no two at the table look the same.

/** How many letters `name` begins with that another name begins with too. */
function shared(name: string[], all: string[][]): number {
  const common = (other: string[]) => {
    const at = name.findIndex((letter, index) => letter.toLowerCase() !== other[index]?.toLowerCase());
    return at < 0 ? name.length : at;
  };
  return Math.max(0, ...all.filter((other) => other !== name).map(common));
}

/** A label that stands twice ends in a number the second time. */
function numbered(labels: string[]): string[] {
  return labels.map((label, at) => {
    const earlier = labels.slice(0, at).filter((other) => other === label).length;
    return earlier ? `${[...label].slice(0, -`${earlier + 1}`.length).join("")}${earlier + 1}` : label;
  });
}

function initialsOf(names: string[]): string[] {
  const all = names.map((name) => [...name]);
  const second = (name: string[], alike = shared(name, all)) => (alike && name[alike]?.trim()) || "";
  return numbered(all.map((name) => name[0].toUpperCase() + second(name)));
}

const including = (player: string, players: string[]) => (players.includes(player) ? players : [...players, player]);

/** One screen may have fifty badges for the same players. */
const known = new WeakMap<string[], string[]>();

/** B for Bo, but Bm and Bf for Bestemor and Bestefar. */
export function initials(player: string, players: string[]): string {
  const names = including(player, players);
  const labels = known.get(names) ?? initialsOf(names);
  known.set(names, labels);
  return labels[names.indexOf(player)];
}

/** What a table may call someone, the likeliest first. */
const CALLED: ((words: string[]) => string)[] = [
  (words) => words.join(" "),
  ([first]) => first,
  (words) => `${words[0]} ${[...words[words.length - 1]][0]}.`,
  (words) => words[words.length - 1],
];

/** At most `room` letters: whole words if any tell it from the others, or else the beginning of one. */
export function shortened(player: string, players: string[], room: number): string {
  if ([...player].length <= room) return player;
  const names = including(player, players);
  const cut = (label: string) => ([...label].length > room ? `${[...label].slice(0, room - 1).join("")}…` : label);
  const forms = CALLED.map((form) => names.map((name) => form(name.split(/\s+/))));
  const chosen = names.map((name, at) => {
    const isOwn = (labels: string[]) =>
      labels.every((label, other) => other === at || (label !== labels[at] && names[other] !== labels[at]));
    const whole = forms.find((labels) => isOwn(labels) && cut(labels[at]) === labels[at]);
    return (whole ?? forms.map((labels) => labels.map(cut)).find(isOwn))?.[at] ?? cut(name);
  });
  return numbered(chosen)[names.indexOf(player)];
}
