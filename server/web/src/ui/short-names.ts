// Names where there is little room, cut so that no two at the table look the same.

/** How many letters `name` begins with that another name begins with too. */
function shared(name: string[], all: string[][]): number {
  const common = (other: string[]) => {
    const at = name.findIndex((letter, index) => letter.toLowerCase() !== other[index]?.toLowerCase());
    return at < 0 ? name.length : at;
  };
  return Math.max(0, ...all.filter((other) => other !== name).map(common));
}

function unique(names: string[], cut: (name: string[], alike: number) => string): string[] {
  const all = names.map((name) => [...name]);
  const labels = all.map((name) => cut(name, shared(name, all)));
  return labels.map((label, at) => {
    const earlier = labels.slice(0, at).filter((other) => other === label).length;
    return earlier ? `${[...label].slice(0, -1).join("")}${earlier + 1}` : label;
  });
}

const including = (player: string, players: string[]) => (players.includes(player) ? players : [...players, player]);

/** One screen may have fifty badges for the same players. */
const known = new WeakMap<string[], string[]>();

/** B for Bo, but Bm and Bf for Bestemor and Bestefar. */
export function initials(player: string, players: string[]): string {
  const names = including(player, players);
  const labels =
    known.get(names) ?? unique(names, (name, alike) => name[0].toUpperCase() + ((alike && name[alike]?.trim()) || ""));
  known.set(names, labels);
  return labels[names.indexOf(player)];
}

/** At most `room` letters, with the part that tells it from the others. */
export function shortened(player: string, players: string[], room: number): string {
  if ([...player].length <= room) return player;
  const names = including(player, players);
  return unique(names, (name, alike) => {
    if (name.length <= room) return name.join("");
    if (alike < room - 1) return `${name.slice(0, room - 1).join("")}…`;
    const from = Math.min(alike, name.length - (room - 5));
    return `${name.slice(0, 4).join("")}…${name.slice(from, from + room - 5).join("")}`;
  })[names.indexOf(player)];
}
