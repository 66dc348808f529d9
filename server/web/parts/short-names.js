// Names where there is little room, cut so that no two at the table look the same.

/** How many letters `name` begins with that another name begins with too. @param {string[]} name @param {string[][]} all */
function shared(name, all) {
  const common = (/** @type {string[]} */ other) => {
    const at = name.findIndex((letter, index) => letter.toLowerCase() !== other[index]?.toLowerCase());
    return at < 0 ? name.length : at;
  };
  return Math.max(0, ...all.filter((other) => other !== name).map(common));
}

/** @param {string[]} names @param {(name: string[], alike: number) => string} cut */
function unique(names, cut) {
  const all = names.map((name) => [...name]);
  const labels = all.map((name) => cut(name, shared(name, all)));
  return labels.map((label, at) => {
    const earlier = labels.slice(0, at).filter((other) => other === label).length;
    return earlier ? `${[...label].slice(0, -1).join("")}${earlier + 1}` : label;
  });
}

/** @param {string} player @param {string[]} players */
const including = (player, players) => (players.includes(player) ? players : [...players, player]);

/** One drawing may have fifty badges for the same players. @type {WeakMap<string[], string[]>} */
const known = new WeakMap();

/** B for Bo, but Bm and Bf for Bestemor and Bestefar. @param {string} player @param {string[]} players */
export function initials(player, players) {
  const names = including(player, players);
  const labels =
    known.get(names) ?? unique(names, (name, alike) => name[0].toUpperCase() + ((alike && name[alike]?.trim()) || ""));
  known.set(names, labels);
  return labels[names.indexOf(player)];
}

/** At most `room` letters, with the part that tells it from the others. @param {string} player @param {string[]} players @param {number} room */
export function shortened(player, players, room) {
  if ([...player].length <= room) return player;
  const names = including(player, players);
  return unique(names, (name, alike) => {
    if (name.length <= room) return name.join("");
    if (alike < room - 1) return `${name.slice(0, room - 1).join("")}…`;
    const from = Math.min(alike, name.length - (room - 5));
    return `${name.slice(0, 4).join("")}…${name.slice(from, from + room - 5).join("")}`;
  })[names.indexOf(player)];
}
